/* Names and paths. */

#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/documents.h"
#include "doc/formats/samples.h"
#include "doc/project-io/save.h"

static void
assert_spellings (char *(*sanitize) (const char *), const char *const *pairs)
{
  for (; *pairs != NULL; pairs += 2)
    {
      g_autofree char *sanitized = sanitize (pairs[0]);

      g_assert_cmpstr (sanitized, ==, pairs[1]);
    }
}

#define ASSERT_SPELLINGS(sanitize, ...) \
  assert_spellings ((sanitize), (const char *const[]){ __VA_ARGS__, NULL })

static void
test_spellings (void)
{
  ASSERT_SPELLINGS (nf_sanitize_word, " a--b! ", "a_b", "café", "cafe", "按", "u6309", "?",
                    "slice");
  ASSERT_SPELLINGS (nf_sanitize_file, "../up", "_._up", "a:b\n", "a_b_", "Con.x", "_Con.x", "é 1",
                    "é 1", "end.", "end_");
  ASSERT_SPELLINGS (nf_image_names.sanitize, "x.9", "x_9");
  ASSERT_SPELLINGS (nf_path_stem, "a/b.9.PNG", "b", "ui.nine.json", "ui", "v1.2.png", "v1.2",
                    "a.png.meta", "a", ".png", ".png");
  ASSERT_SPELLINGS (nf_save_complete_name, "a", "a.nine.json", "a.json", "a.nine.json", "a.nine",
                    "a.nine.json", "a.NINE.json", "a.NINE.json");
}

static void
test_repeats (void)
{
  const NfProject *project;

  write_sheet ("kit/a/button.png");
  write_sheet ("kit/b10/button.png");
  write_sheet ("kit/b2/button.PNG");
  write_sheet ("kit/.hidden/button.png");
  project = open_file (test_path ("kit"));
  g_assert_cmpuint (project->state->slices->len, ==, 3);
  assert_contains (get_slice (project, "button")->source->path, "/a/");
  assert_contains (get_slice (project, "button-2")->source->path, "/b2/");
  assert_contains (get_slice (project, "button-3")->source->path, "/b10/");
}

static void
test_mapping_ignores_order (void)
{
  const guint count = g_strv_length ((char **) sample_odd_names);
  g_autoptr (GPtrArray) forward = g_ptr_array_new ();
  g_autoptr (GPtrArray) backward = g_ptr_array_new ();
  g_autoptr (GPtrArray) first = NULL;
  g_autoptr (GPtrArray) second = NULL;

  for (guint i = 0; i < count; i++)
    {
      g_ptr_array_add (forward, (gpointer) sample_odd_names[i]);
      g_ptr_array_insert (backward, 0, (gpointer) sample_odd_names[i]);
    }
  first = nf_names_map (forward, &(NfNameStyle){ nf_sanitize_word, '_' });
  second = nf_names_map (backward, &(NfNameStyle){ nf_sanitize_word, '_' });
  for (guint i = 0; i < count; i++)
    {
      g_assert_cmpstr (first->pdata[i], ==, second->pdata[count - 1 - i]);
      for (guint j = 0; j < i; j++)
        g_assert_cmpint (g_ascii_strcasecmp (first->pdata[i], first->pdata[j]), !=, 0);
    }
}

static void
test_relative_paths (void)
{
  static const char *const cases[][3] = {
    { "/none/a", "/none/a/b/c.png", "b/c.png" },
    { "/none/a", "/none/ab/c.png", "../ab/c.png" },
    { "/none/a", "/none/a", "." },
    { "/none/a/b", "/none", "../.." },
    { "/", "/none/c.png", "none/c.png" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *relative = nf_path_relative (cases[i][0], cases[i][1]);
      g_autofree char *absolute = nf_path_resolve (cases[i][0], relative);

      g_assert_cmpstr (relative, ==, cases[i][2]);
      g_assert_cmpstr (absolute, ==, cases[i][1]);
    }
}

static void
test_order (void)
{
  g_autofree char *nines = g_strnfill (4000000, '9');
  g_autofree char *longest = g_strconcat (nines, "b", NULL);
  const char *const names[] = { "9",    "10",    nines, longest, "A2",   "a2",
                                "a2b9", "a2b10", "a10", "a19",   "a110", "B" };

  for (gsize i = 0; i + 1 < G_N_ELEMENTS (names); i++)
    {
      g_assert_cmpint (nf_compare_names (names[i], names[i + 1]), <, 0);
      g_assert_cmpint (nf_compare_names (names[i + 1], names[i]), >, 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/names/spellings", test_spellings);
  g_test_add_func ("/names/repeats", test_repeats);
  g_test_add_func ("/names/mapping-ignores-order", test_mapping_ignores_order);
  g_test_add_func ("/paths/relative", test_relative_paths);
  g_test_add_func ("/names/order", test_order);
  return g_test_run ();
}
