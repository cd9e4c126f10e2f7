#include "doc/documents.h"

#include "doc/project-io/save.h"

const char *
write_panel (const char *keys)
{
  write_sheet ("sheet.png");
  return write_quoted (
    "ui.nine.json",
    format_text ("{'ninefold': 1, 'slices': [{'name': 'panel', 'image': 'sheet.png'%s%s}]}",
                 *keys != '\0' ? ", " : "", keys));
}

const NfProject *
save_as (const NfProject *project, const char *name)
{
  g_autoptr (GError) error = NULL;
  NfProject *saved = nf_save (project, g_path_is_absolute (name) ? name : test_path (name), &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) nf_project_free, saved);
  return saved;
}

const char *
resave (const char *path)
{
  return test_read (save_as (open_file (path), path)->path);
}

const char *
list_files (const char *folder)
{
  return test_succeeds (run_shell (format_text (
    "find '%s' -mindepth 1 -printf '%%P\\n' | sort | paste -s -d ' ' | tr -d '\\n'", folder)));
}

void
assert_failed (TestRun run, int status, const char *message)
{
  assert_contains (run.err, message);
  g_assert_cmpint (run.status, ==, status);
  g_assert_cmpstr (strchr (run.err, '\n'), ==, "\n");
  g_assert_cmpstr (run.out, ==, "");
}

void
assert_same_pixels (const char *name, const NfImage *expected)
{
  g_autoptr (NfImage) found = test_read_image (test_path (name));

  if (!nf_image_equal (found, expected))
    g_error ("%s does not have the expected pixels", name);
}
