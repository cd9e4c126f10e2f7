#include "doc/formats/ninefold/schema.h"
#include "doc/formats/opening.h"
#include "doc/formats/registry.h"
#include "doc/losses/losses.h"
#include "doc/model/properties.h"
#include "support/support.h"

static gboolean
has_row (const char *member)
{
  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    {
      const NfProperty *row = &nf_properties[id];

      if (g_str_equal (member, row->field.key) ||
          (row->presence != 0 && g_str_equal (member, format_text ("has_%s", row->field.key))))
        return TRUE;
    }
  return FALSE;
}

/* The header is read, since a new bool could hide in the struct's padding. */
static void
test_every_field_has_a_row (void)
{
  const char *api = test_read (test_source_path ("src/core/api.h"));
  const char *start = strstr (api, "typedef struct NfSlice\n");
  g_autoptr (GRegex) member =
    g_regex_new ("/\\*.*?\\*/|(\\w+)(?:\\[\\w+\\])?[,;]", G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int count = 0;

  for (g_regex_match_full (member, start, strstr (start, "} NfSlice;") - start, 0, 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);

      if (name != NULL && *name != '\0' && !has_row (name))
        g_error ("NfSlice.%s has no row in nf_properties", name);
      count += name != NULL && *name != '\0';
    }
  g_assert_cmpint (count, >=, NF_PROPERTY_COUNT);
}

static void
test_rows_cover_the_struct (void)
{
  gsize covered = 0;

  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    {
      covered += nf_field_size (&nf_properties[id].field);
      covered += nf_properties[id].presence != 0 ? sizeof (int) : 0;
      g_assert_true ((NF_GRADED_PROPERTIES & 1U << id) || nf_properties[id].loss != NULL);
    }
  g_assert_cmpuint (covered, ==, sizeof (NfSlice));
}

/* A slice in which one property alone is not the default. */
static NfSlice
set_only (NfPropertyId id)
{
  const NfProperty *row = &nf_properties[id];
  NfSlice slice = { 0 };
  int *values = G_STRUCT_MEMBER_P (&slice, row->field.offset);

  values[0] = row->field.type == NF_FIELD_KEYWORD
                ? (int) g_strv_length ((char **) row->field.keywords) - 1
                : 2;
  if (row->presence != 0)
    G_STRUCT_MEMBER (bool, &slice, row->presence) = true;
  return slice;
}

static void
test_each_is_compared_copied_and_written (void)
{
  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    {
      const NfSlice slice = set_only (id);
      g_autoptr (cJSON) json = cJSON_CreateObject ();
      NfSlice copy = { 0 };

      g_assert_cmphex (nf_slice_compare (&slice, &copy), ==, 1U << id);
      nf_slice_copy_properties (&copy, &slice, ~(1U << id));
      g_assert_false (nf_slice_equal (&slice, &copy));
      nf_slice_copy_properties (&copy, &slice, 1U << id);
      g_assert_true (nf_slice_equal (&slice, &copy));
      nf_schema_write_settings (json, &slice, NF_FORM_SHORT);
      g_assert_cmpint (cJSON_GetArraySize (json), ==, 1);
      g_assert_nonnull (nf_json_get (json, nf_properties[id].field.key));
    }
}

static void
test_enlarging (void)
{
  NfSlice slice = { { 1, 2, 30, 40 },
                    { 3, 4, 5, 6 },
                    { 1, 1, 2, 2 },
                    true,
                    { NF_TILE },
                    .scale = 2,
                    .pins.y = { 1, { { 10, 12 } } } };
  const NfSlice expected = { { 3, 6, 90, 120 },
                             { 9, 12, 15, 18 },
                             { 3, 3, 6, 6 },
                             true,
                             { NF_TILE },
                             .scale = 2,
                             .pins.y = { 1, { { 30, 36 } } } };

  nf_slice_enlarge (&slice, 3);
  g_assert_true (nf_slice_equal (&slice, &expected));
}

static void
test_undeclared_is_a_loss (void)
{
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    for (NfPropertyId id = 0; (*format)->write != NULL && id < NF_PROPERTY_COUNT; id++)
      if (!(NF_GRADED_PROPERTIES & 1U << id))
        {
          NfSlice slice = set_only (id);
          g_autoptr (GPtrArray) losses = NULL;

          slice.rect = (NfRect){ 0, 0, 8, 8 };
          losses = nf_list_losses (*format, "a", &slice);
          g_ptr_array_add (losses, NULL);
          g_autofree char *all = g_strjoinv ("\n", (char **) losses->pdata);

          g_assert_cmpint (strstr (all, nf_properties[id].field.key) == NULL, ==,
                           ((*format)->abilities.carries & 1U << id) != 0);
        }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/properties/every-field-has-a-row", test_every_field_has_a_row);
  g_test_add_func ("/properties/rows-cover-the-struct", test_rows_cover_the_struct);
  g_test_add_func ("/properties/each", test_each_is_compared_copied_and_written);
  g_test_add_func ("/properties/enlarging", test_enlarging);
  g_test_add_func ("/properties/undeclared-is-a-loss", test_undeclared_is_a_loss);
  return g_test_run ();
}
