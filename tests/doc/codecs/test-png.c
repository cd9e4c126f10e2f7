#include <zlib.h>

#include "doc/codecs/png/color-space.h"
#include "doc/formats/opening.h"

static void
test_plain (void)
{
  const NfImage *sheet = write_sheet ("art.PNG");
  const NfProject *project = open_file (test_path ("art.PNG"));

  g_assert_true (nf_image_equal (get_pixels (project, "art"), sheet));
  assert_detected (project, "art", sheet, nf_image_bounds (sheet));
}

static void
test_damage (void)
{
  const char *path = test_write_image ("a.png", new_image (9, 9));
  g_autoptr (GBytes) start = g_bytes_new (test_read (path), 45);

  assert_contains (open_fails (test_write_bytes ("b.png", start)),
                   "byte 41: the file ends too soon");
  open_every_prefix (path);
  assert_contains (open_fails (path), "the file is empty");
}

static void
test_pngsuite (void)
{
  const char *table = test_corpus_path ("pngsuite/expected.tsv");
  g_autoptr (GPtrArray) rows = table != NULL ? test_read_table (table) : NULL;

  if (rows == NULL)
    return;
  g_assert_cmpuint (rows->len, ==, 161);
  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (NfImage) image = NULL;
      uLong crc;

      test_succeeds (test_cli ("render", test_corpus_path (format_text ("pngsuite/%s", row[0])),
                               "-o", "out.png"));
      image = test_read_image (test_path ("out.png"));
      crc =
        crc32 (0, (const Bytef *) image->pixels, sizeof (NfColor) * image->width * image->height);
      g_assert_cmpstr (format_text ("%s %08lx", row[0], crc), ==,
                       format_text ("%s %s", row[0], row[6]));
    }
}

/* Our files are RGBA, in which a grey profile is invalid. */
static void
test_grey_profile (void)
{
  NfColorSpace space = { 0 };

  nf_color_space_set_profile (&space, (const guint8 *) "Dot Gain 20%    GRAY", 20);
  g_assert_null (space.chunks);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/png/plain", test_plain);
  g_test_add_func ("/png/damage", test_damage);
  g_test_add_func ("/png/pngsuite", test_pngsuite);
  g_test_add_func ("/png/grey-profile", test_grey_profile);
  return g_test_run ();
}
