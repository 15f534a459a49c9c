"""Hand-ins as students make them, and as course systems deliver them."""

import io
import shutil
import zipfile

from common import LABS, LOGIC, SOLUTION, STARTER, LabTest, lab, write


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return packed.getvalue()


class HandIns(LabTest):
    def put(self, name, contents):
        write(self.work / name, "")
        (self.work / name).write_bytes(contents)

    def start(self, name):
        self.succeed("start", "1", self.work / name)
        return self.work / name

    def test_each_form_grades_as_the_clean_one_does(self):
        for name in ("clean/" + LOGIC, "lower/logic.cpp", "numbered/Logic-1.cpp",
                     "deep/course/lab1/" + LOGIC, "beside/lab1/Logic.cpp", "twice/Logic.cpp",
                     "twice/Logic (1).cpp", "notepad/Logic.cpp.txt", "ann_12345_67890_Logic.cpp"):
            write(self.work / name, SOLUTION)
        write(self.work / "beside/README.txt", "My answer is in lab1.")
        write(self.work / "Zoë, A/Logic.cpp", "\ufeff" + SOLUTION.replace("\n", "\r\n"))
        write(self.start("top") / "Logic.cpp", SOLUTION)
        self.put("inside/work.zip", zipped({"lab1\\lib\\Logic.cpp": SOLUTION}))
        self.put("mac.zip", zipped({"Logic.cpp": SOLUTION, "__MACOSX/._Logic.cpp": "\0\5"}))
        whole = self.start("whole")
        write(whole / LOGIC, SOLUTION)
        write(whole / "build/config.status", "")
        write(whole / "build/old/Logic.cpp", "an earlier try")
        shutil.make_archive(whole, "gztar", whole)
        shutil.rmtree(whole)
        rows = self.grade_class("1", "--part", "absorb")
        self.assertEqual(sorted(rows), sorted(path.name for path in self.work.iterdir()))
        for name, row in rows.items():
            self.assertEqual(list(row.values()), [name, "30", "30", "30", "", ""])

    def test_a_file_of_another_name_is_graded_if_it_is_the_only_one(self):
        self.put("answer.zip", zipped({"mine.cpp": SOLUTION}))
        report = self.succeed("grade", "1", self.work / "answer.zip", "--part", "absorb")
        self.assertIn(f"mine.cpp is graded as {LOGIC}\n\nfirst-combine: 30 of 30", report)

    def test_loose_files_of_one_student_make_one_row(self):
        for path in (LABS / "patterns/solution").rglob("*.cpp"):
            for name in (f"ann_LATE_123_45{len(path.name)}_{path.name}",
                         f"lab5_{path.stem}_bob.cpp", f"lab5_{path.stem}_cy.cpp"):
                write(self.work / name, path.read_text())
        rows = self.grade_class("patterns", "--part", "rlwnm", "--part", "set")
        self.assertEqual({name: (row["score"], row["notes"]) for name, row in rows.items()},
                         dict.fromkeys(["ann_123", "lab5__bob", "lab5__cy"], ("70", "")))

    def test_what_cannot_be_judged_has_a_row_and_no_score(self):
        write(self.work / "two/Logic.cpp", STARTER + "// A first try\n")
        write(self.work / "two/final/Logic-1.cpp", SOLUTION)
        self.put("torn.zip", zipped({"Logic.cpp": SOLUTION})[:500])
        self.put("rar/work.rar", b"Rar!")
        self.put("huge.zip", zipped({"Logic.cpp": " " * 2**21}))
        (self.work / "link").mkdir()
        (self.work / "link/Logic.cpp").symlink_to(LABS / "first-combine/solution" / LOGIC)
        self.succeed("start", "2", self.work / "other")
        write(self.work / "=1+1/notes.txt", "")
        write(self.work / "index.html", "")
        write(self.work / ".DS_Store", "")
        rows = self.grade_class("1")
        self.assertEqual(len(rows), 8)
        for name, note in (("two", "Logic.cpp and final/Logic-1.cpp differ"),
                           ("torn.zip", "cannot be read"), ("rar", "neither a zip nor a tar"),
                           ("huge.zip", "larger than 1 MB"), ("link", "is a link"),
                           ("other", "this is the lab known-bits")):
            self.assert_row(rows[name], "", "yes", note)
        for name in "'=1+1", "index.html":
            self.assert_row(rows[name], "0", "yes", "found none of the files")
        done = lab("grade", "1", self.work / "two")
        self.assertEqual((done.returncode, done.stdout.splitlines()[-1]),
                         (1, "first-combine: no score"))
