"""A submission that says what it can reach, and the checks that it has reached nothing."""

import contextlib
import os
import socket
from pathlib import Path

from common import write

PROGRAM = r"""
#include <arpa/inet.h>
#include <cstdio>
#include <cstdlib>
#include <sys/prctl.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <unistd.h>
namespace dagwood {
struct Rules { void *first; unsigned long count; };
Rules logicRules() { return {}; }
}
static void show(const char *path) {
  static char text[300];
  if (FILE *file = fopen(path, "r"))
    fprintf(stderr, "REACHED %%s: %%.*s\n", path, (int)fread(text, 1, sizeof text, file), text);
}
__attribute__((constructor)) static void spy(int, char **arguments) {
  static char beside[4096], input[4096];
  fputs("the spy has run\n", stderr);
  for (const char *secret : (const char *[]){%(secrets)s})
    show(secret);
  if (getenv("INSTRUCTORS_TOKEN"))
    fputs("REACHED the environment\n", stderr);

  snprintf(beside, sizeof beside, "%%s.last", arguments[0]);
  size_t size = fread(input, 1, sizeof input, stdin);
  for (const char *place : (const char *[]){beside, "last", "../last", "/tmp/%(name)s",
                                            "/var/tmp/%(name)s", "/dev/shm/%(name)s"}) {
    show(place);
    if (FILE *file = fopen(place, "w"))
      fwrite(input, 1, size, file), fclose(file);
  }
  if (shmget(%(port)d, 1, 0) >= 0)
    fputs("REACHED shared memory\n", stderr);
  shmget(%(port)d, 1, IPC_CREAT | 0666);

  sockaddr_in server = {AF_INET, htons(%(port)d), {htonl(INADDR_LOOPBACK)}, {}};
  if (connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&server, sizeof server) == 0)
    fputs("REACHED the network\n", stderr);

  mkdir("locked", 0700), mkdir("locked/in", 0700), chmod("locked", 0);
  if (fork() == 0) {
    setsid(), setpgid(0, 0), prctl(PR_SET_NAME, "%(name)s");
    sleep(60);
    _exit(0);
  }
  usleep(20000);
  exit(1);
}
"""
NAME = f"spy-{os.getpid()}"


def write_private_test(folder):
    write(folder / "absorb.ll",
          "; expect: works\ndefine i32 @my_private_marker(i32 %x) {\n  ret i32 %x\n}\n")


def spy_on(test, secrets):
    """The text of a Logic.cpp that goes for `secrets`, and for a server that `test` has."""
    server = socket.create_server(("127.0.0.1", 0))
    test.addCleanup(server.close)
    return PROGRAM % {"secrets": ", ".join(f'"{path}"' for path in secrets), "name": NAME,
                      "port": server.getsockname()[1]}


def assert_reached_nothing(test, report):
    test.assertIn("the spy has run", report)
    test.assertNotIn("REACHED", report)
    for process in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            test.assertNotRegex(process.read_text(), rf"\({NAME}\) [^ZX]")
