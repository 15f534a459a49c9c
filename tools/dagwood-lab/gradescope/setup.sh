#!/bin/bash
# Gradescope runs this once, as root, to make the image. It builds all that submissions share.
set -euo pipefail
cd /autograder/source

packages=(autoconf automake g++ libfmt-dev make nlohmann-json3-dev pkg-config python3
  robin-map-dev @PACKAGES@)

# Prints where an LLVM with FileCheck is, if there is one. Any version will do.
find_llvm() { compgen -G '/usr/lib/llvm-*/bin/FileCheck' | sort -V | sed -n '$s|/bin/[^/]*$||p' || :; }

missing=()
for package in "${packages[@]}"; do
  if [[ $package == FileCheck ]]; then
    [[ $(find_llvm) ]] || missing+=("$package")
  elif [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
    missing+=("$package")
  fi
done
if ((${#missing[@]} > 0)); then
  apt-get -qq update
  # It is the image's default LLVM that has FileCheck in a package called llvm-VERSION-tools.
  tools=$(apt-cache depends llvm | sed -n 's/^ *Depends: \(llvm-[0-9]*\)$/\1-tools/p')
  DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends \
    "${missing[@]/#FileCheck/$tools}"
fi

tar -xf dagwood.tar --no-same-owner
rm dagwood.tar
mkdir dagwood/build
cd dagwood/build
autoreconf --install ..
../configure --quiet LLVM_PREFIX="$(find_llvm)"
make -s -j"$(nproc)" dagwood-llc dagwood-lab dagwood-confine

# Grading a starter shows now whether grading works on this image.
bash /autograder/source/run_autograder source/sample
grep -q '^ "score":' /autograder/results/results.json ||
  { cat /autograder/results/results.json >&2 && exit 1; }
rm /autograder/results/results.json
