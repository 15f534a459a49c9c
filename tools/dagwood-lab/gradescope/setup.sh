#!/bin/bash
# Gradescope runs this once, as root, to make the image. It builds all that submissions share.
set -euo pipefail
umask 022
cd /autograder/source
mkdir -p private/0
chmod 700 private
chmod a+x /autograder /autograder/source

if ! apt-cache show llvm-19 >/dev/null 2>&1; then
  apt-get -qq update
  apt-cache show llvm-19 >/dev/null 2>&1 || {
    echo 'This image has no LLVM 19. Choose a newer one, or use the Dockerfile in this zip.' >&2
    exit 1
  }
fi
tar -xf dagwood.tar --no-same-owner
rm dagwood.tar
dagwood/quickstart

# Grading the starter builds its objects, and shows now whether grading works on this image.
if [[ ! -d private/0/bugs ]]; then
  untouched=$(mktemp -d)
  cp -R dagwood/lib "$untouched"
  [[ ! -d dagwood/lab/starter ]] || cp -R dagwood/lab/starter/. "$untouched"
  dagwood/build/dagwood-lab grade @LAB@ "$untouched" --user nobody --gradescope "$untouched/results"
  rm -r "$untouched"
fi

# The source without its planted bug is the answer to the hunt.
find dagwood/lib -name '*.cpp' -exec chmod go-r {} +
