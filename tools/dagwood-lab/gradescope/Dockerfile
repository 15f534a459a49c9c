# For Gradescope's manual Docker configuration. Build it in the folder where the zip was unpacked.
FROM debian:12
# Gradescope's own harness needs these.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl python3
COPY . /autograder/source
RUN install -m 755 /autograder/source/run_autograder /autograder/run_autograder \
    && bash /autograder/source/setup.sh
