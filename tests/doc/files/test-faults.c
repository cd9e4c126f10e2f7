/* Writing while things go wrong. Each fault is a real one. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "doc/documents.h"
#include "doc/files/file-set.h"
#include "doc/files/scratch.h"

#define NOBODY 65534
#define ROOM 1000

static void
add_text (NfFileSet *output, const char *name, const char *text)
{
  nf_file_set_add_text (output, format_text ("%s/%s", test_path ("out"), name),
                        g_string_new (text));
}

/* A set that replaces a file, adds one in a new folder, and ends with `last`, which is large. */
static NfFileSet *
new_set (const char *last)
{
  NfFileSet *output = nf_file_set_new ();

  test_write ("out/a", "old");
  test_write ("out/z", "old");
  add_text (output, "a", "new");
  add_text (output, "new/b", "new");
  add_text (output, last, format_text ("%*s", 10 * ROOM, "new"));
  g_test_queue_destroy ((GDestroyNotify) nf_file_set_free, output);
  return output;
}

static void
assert_old_files_whole (void)
{
  g_assert_cmpstr (test_read (test_path ("out/a")), ==, "old");
  g_assert_cmpstr (test_read (test_path ("out/z")), ==, "old");
}

static void
assert_commit_fails (const NfFileSet *output, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (nf_file_set_commit (output, NULL, &error));
  assert_contains (error->message, message);
}

/* Commits in a child process, after `prepare`. Returns its wait status. */
static int
commit_in_child (const NfFileSet *output, void (*prepare) (void), const char *message)
{
  const pid_t child = fork ();
  int status = 0;

  if (child == 0)
    {
      prepare ();
      assert_commit_fails (output, message);
      _exit (0);
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

static void
limit_room (void)
{
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ ROOM, ROOM });
}

static void
test_no_room (void)
{
  g_assert_cmpint (commit_in_child (new_set ("z"), limit_room, "out/z: File too large"), ==, 0);
  assert_old_files_whole ();
  g_assert_cmpstr (list_files ("out"), ==, "a z");
}

static void
test_no_room_for_export (void)
{
  write_panel ("");
  test_succeeds (run_shell ("ninefold-cli export ui.nine.json --to json -o out; cp -r out before"));
  assert_failed (
    run_shell ("ulimit -f 8; ninefold-cli export ui.nine.json --to json -o out --scale 2"), 1,
    "out/sheet@2x.png: File too large");
  test_succeeds (test_run ("diff", "-r", "before", "out"));
}

/* A private mount gives a disk that even root cannot write on. */
static void
test_full_disk (void)
{
  if (run_shell ("unshare --map-root-user --mount mount -t tmpfs none .").status != 0)
    {
      g_test_skip ("this system allows no private mounts");
      return;
    }
  write_panel ("");
  test_write ("fill.sh",
              "mkdir disk; mount -t tmpfs -o size=64k none disk\n"
              "run() { ninefold-cli export ui.nine.json --to c -o disk --force \"$@\" 2>&1; }\n"
              "ninefold-cli export ui.nine.json --to json -o disk; echo old >disk/ui.h\n"
              "cp -r disk before\n"
              "run --embed --scale 4 || diff -r before disk\n"
              "mount -o remount,bind,ro disk\n"
              "run || diff -r before disk\n");
  g_assert_cmpstr (test_succeeds (run_shell ("unshare --map-root-user --mount sh -e fill.sh")), ==,
                   "disk/ui.json\ndisk/sheet.png\n"
                   "ninefold-cli: disk/ui.h: No space left on device\n"
                   "ninefold-cli: disk/ui.h: Read-only file system\n");
}

static void
die (int number)
{
  raise (SIGKILL);
}

static void
die_in_mid_write (void)
{
  limit_room ();
  signal (SIGXFSZ, die);
}

static void
test_killed (void)
{
  const NfFileSet *output = new_set ("z");

  g_assert_cmpint (WTERMSIG (commit_in_child (output, die_in_mid_write, "")), ==, SIGKILL);
  assert_old_files_whole ();
  assert_contains (list_files ("out"), ".tmp");

  g_assert_true (nf_file_set_commit (output, NULL, NULL));
  g_assert_cmpstr (list_files ("out"), ==, "a new new/b z");
}

static void
terminate (int number)
{
  kill (getpid (), SIGTERM);
}

/* The last write is too large, and asks the process to stop. */
static void
stop_in_mid_write (void)
{
  limit_room ();
  signal (SIGXFSZ, terminate);
}

static void
test_terminated (void)
{
  g_assert_cmpint (WTERMSIG (commit_in_child (new_set ("z"), stop_in_mid_write, "")), ==, SIGTERM);
  assert_old_files_whole ();
  g_assert_cmpstr (list_files ("out"), ==, "a z");
}

static void
test_spares_a_live_writer (void)
{
  const NfFileSet *output = new_set ("z");
  NfScratch *scratch = nf_scratch_new (test_path ("out"));
  g_autofree char *path = nf_scratch_new_path (scratch);

  g_assert_true (g_file_set_contents (path, "half", -1, NULL));
  g_assert_true (nf_file_set_commit (output, NULL, NULL));
  g_assert_cmpstr (test_read (path), ==, "half");
  nf_scratch_free (scratch);
}

/* Only the rename can find out that a name is too long. */
static void
test_rename_fails (void)
{
  const NfFileSet *output = new_set (format_text ("%0300d", 0));
  const char *before =
    test_succeeds (run_shell ("chmod 640 out/a; touch -d 2001-02-03 out/a; stat -c '%a %Y' out/a"));

  assert_commit_fails (output, "File name too long");
  assert_old_files_whole ();
  g_assert_cmpstr (list_files ("out"), ==, "a z");
  g_assert_cmpstr (test_succeeds (test_run ("stat", "-c", "%a %Y", "out/a")), ==, before);
}

/* Root may write anywhere. */
static void
drop_privileges (void)
{
  if (geteuid () == 0)
    g_assert_cmpint (setuid (NOBODY), ==, 0);
}

static void
test_read_only (void)
{
  const NfFileSet *output = new_set ("z");

  test_succeeds (run_shell ("chmod 711 . ..; chmod 666 out/*; chmod 555 out"));
  g_assert_cmpint (commit_in_child (output, drop_privileges, "out/new: Permission denied"), ==, 0);
  test_succeeds (run_shell ("chmod 777 out; chmod 444 out/z"));
  g_assert_cmpint (commit_in_child (output, drop_privileges, "out/z: the file is read-only"), ==,
                   0);
  test_succeeds (run_shell ("chmod 666 out/z; mkdir -m 777 out/new; chmod 555 out"));
  g_assert_cmpint (commit_in_child (output, drop_privileges, "out/a: Permission denied"), ==, 0);
  assert_old_files_whole ();
  g_assert_cmpstr (list_files ("out"), ==, "a new z");
}

static void
test_links_and_permissions (void)
{
  const NfFileSet *output = new_set ("dangling");
  const char *describe = "stat -c '%N %a %u %g' out/a out/dangling real";
  const char *before = test_succeeds (
    run_shell (format_text ("mv out/a real; chmod 604 real; [ $(id -u) != 0 ] || chown %d:%d real; "
                            "ln -s ../real out/a; ln -s ../hop out/dangling; ln -s later hop; %s",
                            NOBODY, NOBODY, describe)));

  g_assert_true (nf_file_set_commit (output, NULL, NULL));
  g_assert_cmpstr (test_succeeds (run_shell (describe)), ==, before);
  g_assert_cmpstr (test_read (test_path ("real")), ==, "new");
  assert_contains (test_read (test_path ("later")), "new");
}

static void
test_obstacles (void)
{
  test_succeeds (run_shell ("mkdir -p out/folder; mkfifo out/pipe; ln -s loop out/loop"));
  assert_commit_fails (new_set ("folder"), "out/folder: a folder or device has this name");
  assert_commit_fails (new_set ("pipe"), "out/pipe: a folder or device has this name");
  assert_commit_fails (new_set ("loop"), "out/loop: Too many levels of symbolic links");
  assert_commit_fails (new_set ("z/below"), "out/z/below: Not a directory");
  assert_commit_fails (new_set ("a"), "out/a: two different files would have this name");
  assert_old_files_whole ();
  g_assert_cmpstr (list_files ("out"), ==, "a folder loop pipe z");
}

static void
test_never_over_an_input (void)
{
  static const char *const commands[] = {
    "render sheet.png --size 9x9 -o sheet.png",
    "render ui.nine.json --size 9x9 -o ./here/../${PWD##*/}//sheet.png",
    "render ui.nine.json --size 9x9 -o here/sheet.png",
    "render ui.nine.json --size 9x9 -o soft.png",
    "render soft.png --size 9x9 -o hard.png",
    "render ui.nine.json -o ui.nine.json",
    "import ui.nine.json --border 3 -o here/ui.nine.json",
    "export ui.nine.json --to json -o trap",
    "pack ui.nine.json -o ui.nine.json",
  };
  const char *checksum = "cksum sheet.png hard.png ui.nine.json; ls -AR";
  const char *before;

  write_panel ("");
  test_succeeds (run_shell ("ln -s . here; ln -s sheet.png soft.png; ln sheet.png hard.png; "
                            "mkdir trap; ln -s ../ui.nine.json trap/ui.json"));
  before = test_succeeds (run_shell (checksum));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_failed (run_shell (format_text ("ninefold-cli %s", commands[i])), 1,
                   "would write over an input");
  g_assert_cmpstr (test_succeeds (run_shell (checksum)), ==, before);
}

static void
test_several_documents (void)
{
  const char *form = "{'ninefold': 1, 'slices': [{'name': 'a', 'image': 'sheet.png'}], "
                     "'exports': [{'target': 'css', 'path':";

  write_sheet ("sheet.png");
  write_quoted ("a.nine.json", format_text ("%s 'one'}]}", form));
  write_quoted ("b.nine.json", format_text ("%s 'two'}]}", form));
  test_write ("two/b.css/obstacle", "");
  assert_failed (test_cli ("export", "a.nine.json", "b.nine.json"), 1, "two/b.css: a folder");
  g_assert_cmpstr (list_files ("."), ==,
                   "a.nine.json b.nine.json sheet.png two two/b.css two/b.css/obstacle");
}

static void
test_parallel_exports (void)
{
  write_panel ("");
  test_succeeds (
    run_shell ("ninefold-cli export ui.nine.json --to c -o alone;"
               "seq 12 | xargs -P 12 -I{} ninefold-cli export ui.nine.json --to c -o a/b;"
               "diff -r -x '.*' alone a/b"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/faults/no-room", test_no_room);
  g_test_add_func ("/faults/no-room-for-export", test_no_room_for_export);
  g_test_add_func ("/faults/full-disk", test_full_disk);
  g_test_add_func ("/faults/killed", test_killed);
  g_test_add_func ("/faults/terminated", test_terminated);
  g_test_add_func ("/faults/spares-a-live-writer", test_spares_a_live_writer);
  g_test_add_func ("/faults/rename-fails", test_rename_fails);
  g_test_add_func ("/faults/read-only", test_read_only);
  g_test_add_func ("/faults/links-and-permissions", test_links_and_permissions);
  g_test_add_func ("/faults/obstacles", test_obstacles);
  g_test_add_func ("/faults/never-over-an-input", test_never_over_an_input);
  g_test_add_func ("/faults/several-documents", test_several_documents);
  g_test_add_func ("/faults/parallel-exports", test_parallel_exports);
  return g_test_run ();
}
