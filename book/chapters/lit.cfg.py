"""Lets the `lit` of any chapter's build run the tests of the exercises, as it runs its own."""

import os

config, lit_config = globals()["config"], globals()["lit_config"]
lit_config.load_config(config,
                       os.path.join(lit_config.params["source"], "test/regression/lit.cfg.py"))
config.name = "exercises"
config.suffixes = [".test"]
config.test_source_root = os.path.dirname(os.path.abspath(__file__))
config.test_exec_root = os.path.join(lit_config.params["build"], "test", "exercises")
config.substitutions.append(("%source", lit_config.params["source"]))
config.substitutions.append(("%build", lit_config.params["build"]))
