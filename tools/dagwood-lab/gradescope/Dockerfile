# For Gradescope's manual Docker configuration. Build it in the folder where the zip was unpacked.
FROM gradescope/autograder-base:ubuntu-22.04
COPY . /autograder/source
RUN install -m 755 /autograder/source/run_autograder /autograder/run_autograder \
    && bash /autograder/source/setup.sh
