/* Photoshop files of one row, written field by field. */

#include "doc/formats/opening.h"

#define DATA(text)            \
  {                           \
    (text), sizeof (text) - 1 \
  }
#define TRANSPARENT DATA ("\0\0\0\2\xff\xff")
#define MATTED DATA ("\0\0\xff\x7f\x7f\x80")

enum
{
  GREY = 1,
  INDEXED = 2,
  RGB = 3,
};

typedef struct
{
  const char *bytes;
  gsize length;
} Data;

typedef struct
{
  int mode, channels, depth, width;
  Data picture, layers, resources, palette;
} Psd;

static void
append_number (GString *file, gsize value, int size)
{
  while (size-- > 0)
    g_string_append_c (file, (char) (value >> (8 * size)));
}

static const char *
write_psd (Psd psd)
{
  const Data sections[] = { psd.palette, psd.resources, psd.layers };
  GString *file = g_string_new_len ("8BPS\0\1\0\0\0\0\0\0", 12);
  g_autoptr (GBytes) bytes = NULL;

  append_number (file, psd.channels, 2);
  append_number (file, 1, 4);
  append_number (file, psd.width, 4);
  append_number (file, psd.depth, 2);
  append_number (file, psd.mode, 2);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      append_number (file, sections[i].length, 4);
      g_string_append_len (file, sections[i].bytes, sections[i].length);
    }
  bytes =
    g_string_free_to_bytes (g_string_append_len (file, psd.picture.bytes, psd.picture.length));
  return test_write_bytes ("a.psd", bytes);
}

static void
assert_last_pixel (Psd psd, NfColor expected)
{
  const char *path = write_psd (psd);

  assert_pixel (get_pixels (open_file (path), "a"), psd.width - 1, 0, expected);
  open_every_prefix (path);
}

static void
test_modes (void)
{
  static const char palette[768] = { [1] = 7, [257] = 8, [513] = 9 };
  Psd indexed = { INDEXED, 1, 8, 1, DATA ("\0\0\1"), .palette = { palette, sizeof palette } };

  assert_last_pixel ((Psd){ RGB, 3, 8, 2, DATA ("\0\0\1\2\3\4\5\6") }, (NfColor){ 2, 4, 6, 255 });
  assert_last_pixel ((Psd){ RGB, 3, 16, 1, DATA ("\0\0\1\2\3\4\5\6") }, (NfColor){ 1, 3, 5, 255 });
  assert_last_pixel ((Psd){ GREY, 1, 8, 4, DATA ("\0\1\0\5\0\1\x80\xfe\7") },
                     (NfColor){ 7, 7, 7, 255 });
  assert_last_pixel ((Psd){ GREY, 1, 16, 2, DATA ("\0\1\0\5\3\1\2\3\4") },
                     (NfColor){ 3, 3, 3, 255 });
  assert_last_pixel (indexed, (NfColor){ 7, 8, 9, 255 });
  indexed.resources = (Data) DATA ("8BIM\x04\x00\1x\0\0\0\1y\0"
                                   "8BIM\x04\x17\0\0\0\0\0\2\0\1");
  assert_last_pixel (indexed, (NfColor){ 7, 8, 9, 0 });
}

static void
test_transparency (void)
{
  const NfColor red = { 255, 0, 0, 128 };

  assert_last_pixel ((Psd){ RGB, 4, 8, 1, MATTED, TRANSPARENT }, red);
  assert_last_pixel ((Psd){ RGB, 4, 8, 1, MATTED }, red);
  assert_last_pixel ((Psd){ GREY, 3, 8, 1, DATA ("\0\0\x7f\x80\1"), TRANSPARENT },
                     (NfColor){ 0, 0, 0, 128 });
  assert_last_pixel ((Psd){ RGB, 4, 16, 1, DATA ("\0\0\xff\0\x7f\0\x7f\0\x80\0"),
                            DATA ("\0\0\0\0\0\0\0\0"
                                  "8BIMLMsk\0\0\0\2xx\0\0"
                                  "8BIMLr16\0\0\0\2\xff\xff"),
                            DATA ("8BIM\x03\xee\0\0\0\0\0\2\1T") },
                     red);
}

static void
test_masks (void)
{
  const NfColor pink = { 255, 127, 127, 255 };

  assert_last_pixel ((Psd){ RGB, 4, 8, 1, MATTED, DATA ("\0\0\0\2\0\1") }, pink);
  assert_last_pixel (
    (Psd){ RGB, 4, 8, 1, MATTED, .resources = DATA ("8BIM\x03\xee\0\0\0\0\0\2\1M") }, pink);
}

static void
test_refusals (void)
{
  static const struct
  {
    Psd psd;
    const char *message;
  } cases[] = {
    { { 4, 4, 8, 1, MATTED }, "CMYK mode" },
    { { 9, 3, 8, 1, MATTED }, "Lab mode" },
    { { RGB, 3, 32, 1, MATTED }, "32-bit" },
    { { RGB, 3, 8, 1, DATA ("\0\2") }, "ZIP" },
    { { RGB, 3, 8, 1, MATTED, .resources = DATA ("8BIM\x04\x21\0\0\0\0\0\6\0\0\0\1\0\0") },
      "Maximize Compatibility" },
    { { RGB, 3, 8, 16385, MATTED }, "past the limit" },
    { { RGB, 2, 8, 1, MATTED }, "makes no sense" },
    { { INDEXED, 1, 8, 1, MATTED }, "makes no sense" },
    { { RGB, 3, 8, 2, MATTED }, "ends too soon" },
    { { GREY, 1, 8, 2, DATA ("\0\1\0\2\xfe\7") }, "wrong length" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_contains (open_fails (write_psd (cases[i].psd)), cases[i].message);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/psd/modes", test_modes);
  g_test_add_func ("/psd/transparency", test_transparency);
  g_test_add_func ("/psd/masks", test_masks);
  g_test_add_func ("/psd/refusals", test_refusals);
  return g_test_run ();
}
