/* The JSON Schema in the manual agrees with what is written and what is refused. */

#include "doc/documents.h"
#include "doc/export/export.h"
#include "doc/formats/registry.h"
#include "doc/formats/samples.h"

/* Returns a line for each fault in the files, which holds the path to the value. */
static const char *
validate (const char *files)
{
  const TestRun run =
    run_shell (format_text ("for file in %s; do set -- \"$@\" --instance \"$file\"; done;"
                            "/usr/bin/jsonschema --error-format '{error.json_path};' \"$@\" '%s'",
                            files, test_source_path ("docs/document.schema.json")));

  g_assert_cmpint (run.status, ==, *run.err != '\0');
  return run.err;
}

static void
test_accepts (void)
{
  g_autoptr (NfProject) project = sample_project ("ui", 60);
  const char *path =
    write_quoted ("named.nine.json", "{'$schema': 'a', 'ninefold': 1, 'slices': []}");

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      g_ptr_array_add (project->state->exports,
                       nf_export_preset_new ((*format)->id, test_path ("out")));
  save_as (project, "ui.nine.json");
  nf_export_free (sample_export (project, "json", "."));
  g_assert_cmpstr (get_notes (open_file (path)), ==, "");
  assert_contains (resave (path), "$schema");
  g_assert_cmpstr (validate ("ui.nine.json ui.json named.nine.json "
                             "\"$NINEFOLD_SOURCE\"/tests/doc/fixtures/format-1.nine.json "
                             "\"$NINEFOLD_SOURCE\"/tests/doc/fixtures/new-keys.nine.json "
                             "\"$NINEFOLD_SOURCE\"/data/sample/sample.nine.json"),
                   ==, "");
}

static void
test_refuses (void)
{
  static const char *const bad[] = {
    "'border': 1.5",
    "'border': {'left': -1}",
    "'padding': [1, 2, 3, 4]",
    "'rect': {'x': 0, 'y': 0, 'w': 0, 'h': 5}",
    "'rect': {'x': 0, 'y': 0, 'w': 5}",
    "'scale': 0",
    "'scale': 65",
    "'frame': -1",
    "'fill': 'repeat'",
    "'fill': {'top': 1}",
    "'anchor': {'x': 'middle'}",
    "'filter': true",
    "'undersize': ''",
    "'hide': ['centre']",
    "'pins': {'x': [1, 2]}",
    "'pins': {'x': [[1, 2, 3]]}",
  };
  g_autoptr (GString) text = g_string_new ("{'ninefold': 2, 'auto_export': 1, 'slices': [");
  const char *faults;

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      open_fails (write_panel (bad[i]));
      g_string_append_printf (text, "{'name': 'a', 'image': 'a.png', %s}, ", bad[i]);
    }
  g_string_append (text, "{'name': 'a'}], 'exports': [{'target': 'godot', 'path': '.'}]}");
  write_quoted ("bad.json", text->str);
  faults = validate ("bad.json");

  for (gsize i = 0; i <= G_N_ELEMENTS (bad); i++)
    assert_contains (faults, format_text ("$.slices[%zu]", i));
  assert_contains (faults, "$.ninefold;");
  assert_contains (faults, "$.auto_export;");
  assert_contains (faults, "$.exports[0].target;");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/schema/accepts", test_accepts);
  g_test_add_func ("/schema/refuses", test_refuses);
  return g_test_run ();
}
