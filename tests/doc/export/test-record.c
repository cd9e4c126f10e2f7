/* The record in an output folder is input like any other. */

#include "doc/formats/samples.h"
#include "doc/project-io/game.h"

static void
export_once (void)
{
  write_row ("sheet.png", "g");
  write_document ("ui.nine.json", cell ("ok", 0, ""), NULL);
  test_succeeds (export_to ("ui.nine.json", "qt", "out"));
}

static void
test_is_portable (void)
{
  export_once ();
  shell (
    "mkdir -p a/b; cp sheet.png ui.nine.json a/b; ninefold-cli export a/b/ui.nine.json --to qt -o a/b/out; diff -r out a/b/out");
  g_assert_cmpstr (shell ("grep -c '^file' out/.ninefold-*"), ==, "2\n");
}

static void
test_edited_lines (void)
{
  static const char *const victims[] = { "../victim", "victim" };

  for (gsize i = 0; i < G_N_ELEMENTS (victims); i++)
    {
      export_once ();
      shell ("cd out; cp ok.sci %s; sed -i 's|ok.sci|%s|' .ninefold-*", victims[i], victims[i]);
      test_succeeds (export_to ("ui.nine.json", "qt", "out"));
      shell ("cd out; cmp ok.sci %s", victims[i]);
    }
  test_write ("out/no.sci", "mine");
  shell ("sed -i s/ok/no/ ui.nine.json out/.ninefold-*");
  assert_failed (export_to ("ui.nine.json", "qt", "out"), 1, "no.sci");
}

/* Even a line with the right checksum cannot reach outside. */
static void
test_forged_lines (void)
{
  g_autoptr (NfExportRecord) record = NULL;
  g_autoptr (GString) text = NULL;
  g_autofree char *digest = nf_digest_text ("mine");
  const char *const names[] = { "../victim", test_path ("victim"), "link", "up/victim",
                                "..\\victim" };

  export_once ();
  test_write ("victim", "mine");
  shell ("ln -s ../victim out/link; ln -s .. out/up");
  record = nf_export_record_new (test_path ("out"), "qt", 0, test_path ("ui.nine.json"), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    nf_export_record_add (record, &(NfClaim){ (char *) names[i], NULL, TRUE, digest });
  text = nf_export_record_print (record);
  g_assert_true (g_file_test (record->path, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_set_contents (record->path, text->str, -1, NULL));
  test_succeeds (export_to ("ui.nine.json", "qt", "out"));
  g_assert_cmpstr (shell ("cat out/link"), ==, "mine");
}

static void
test_links (void)
{
  export_once ();
  test_write ("victim", "mine");
  shell ("ln -sf ../victim out/ok.sci");
  assert_failed (export_to ("ui.nine.json", "qt", "out"), 1, "ok.sci");
  shell ("rm out/ok.sci; ln -sf ../victim out/.ninefold-*");
  assert_failed (export_to ("ui.nine.json", "qt", "out"), 1, ".ninefold-");
  g_assert_cmpstr (test_read (test_path ("victim")), ==, "mine");
}

static void
test_merge_conflict (void)
{
  export_once ();
  shell (
    "cp -r out theirs; sed -i s/ok/no/ ui.nine.json; ninefold-cli export ui.nine.json --to qt -o theirs; cp theirs/* out; r=$(cd out; echo .ninefold-*); { echo '<<<<<<< HEAD'; cat out/$r; echo =======; cat theirs/$r; echo '>>>>>>> theirs'; } >merged; mv merged out/$r");
  test_succeeds (export_to ("ui.nine.json", "qt", "out"));
  shell ("diff -r out theirs");
}

static void
test_damaged (void)
{
  export_once ();
  shell ("cp -r out before; cp sheet.png out/.ninefold-*");
  test_succeeds (export_to ("ui.nine.json", "qt", "out"));
  write_row ("sheet.png", "r");
  write_document ("ui.nine.json", cell ("ok", 0, "'fill': 'tile'"), NULL);
  test_succeeds (export_to ("ui.nine.json", "qt", "out"));
  assert_contains (test_read (test_path ("out/ok.sci")), "Repeat");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/export-record/is-portable", test_is_portable);
  g_test_add_func ("/export-record/edited-lines", test_edited_lines);
  g_test_add_func ("/export-record/forged-lines", test_forged_lines);
  g_test_add_func ("/export-record/links", test_links);
  g_test_add_func ("/export-record/merge-conflict", test_merge_conflict);
  g_test_add_func ("/export-record/damaged", test_damaged);
  return g_test_run ();
}
