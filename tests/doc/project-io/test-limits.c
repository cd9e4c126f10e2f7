/* Each limit is refused by name, with too little memory to have tried anyway. */

#include <zlib.h>

#include "doc/codecs/png/png-codec.h"
#include "doc/documents.h"

#define DOCUMENT "{'ninefold': 1, 'slices': ["
#define SLICE "{'name': 'a', 'image': 'sheet.png'"

static void
assert_past_limit (const char *arguments, const char *message)
{
  const char *before = list_files (".");

  assert_failed (run_capped (arguments), 1, message);
  g_assert_cmpstr (list_files ("."), ==, before);
}

static void
write_repeated (const char *name, const char *start, const char *part, guint count, const char *end)
{
  g_autoptr (GString) text = g_string_new (start);

  for (guint i = 0; i < count; i++)
    g_string_append (text, part);
  write_quoted (name, g_string_append (text, end)->str);
}

/* A PNG of one pixel, whose header claims more. */
static void
write_boasting_png (const char *name, guint32 width, guint32 height)
{
  g_autoptr (GByteArray) png = g_bytes_unref_to_array (nf_png_encode (new_image (1, 1)));
  guint8 *header = png->data + 12;
  g_autoptr (GBytes) bytes = NULL;

  memcpy (header + 4, (guint32[]){ GUINT32_TO_BE (width), GUINT32_TO_BE (height) }, 8);
  memcpy (header + 17, &(guint32){ GUINT32_TO_BE (crc32 (0, header, 17)) }, 4);
  bytes = g_bytes_new (png->data, png->len);
  test_write_bytes (name, bytes);
}

static void
test_sides (void)
{
  write_panel ("");
  write_boasting_png ("wide.png", 16385, 16384);
  write_boasting_png ("huge.9.png", G_MAXINT32, G_MAXINT32);
  test_write_image ("long.png", new_image (300, 300));
  assert_past_limit ("check wide.png", "wide.png: 16385×16384 is past the limit of 16384 pixels");
  assert_past_limit ("check huge.9.png", "limit of 16384 pixels");
  assert_past_limit ("render ui.nine.json --size 16384x16385 -o out.png", "limit of 16384");
  assert_past_limit ("render long.png --scale 64 -o out.png", "19200×19200 is past the limit");
  assert_past_limit ("export long.png --scale 64 --to css -o out", "19200×19200 is past the limit");
  assert_past_limit ("export long.png --scale 14 --to c --embed -o out", "limit of 16 megapixels");
  test_succeeds (run_capped ("render ui.nine.json --size 16384x2 --scale 64 -o out.png"));
}

static void
test_memory_runs_out (void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("AddressSanitizer ends a program that runs out of memory");
#else
  write_boasting_png ("largest.png", 16384, 16384);
  assert_past_limit ("check largest.png", "not enough memory for 16384×16384 pixels");
#endif
}

static void
test_scale_and_pins (void)
{
  write_panel ("");
  assert_past_limit ("render ui.nine.json --scale 64.5 -o out.png", "limit of 64");
  assert_past_limit ("export ui.nine.json --scale 65 --to c -o out", "limit of 64");
  write_repeated ("pins.nine.json", DOCUMENT SLICE ", 'pins': {'y': [", "[1, 2], ", 16,
                  "[3, 4]]}}]}");
  assert_past_limit ("check pins.nine.json",
                     "“pins”: “y”: there are more pins than the limit of 16");
}

static void
test_slices (void)
{
  g_autoptr (NfImage) noise = test_noise (200, 101, 1);

  test_write_image ("sheet.png", noise);
  write_repeated ("many.nine.json", DOCUMENT, SLICE "}, ", 20000, SLICE "}]}");
  write_repeated ("half.atlas", "sheet.png\n", "a\nbounds: 0,0,1,1\n", 10000, "");
  assert_past_limit ("check many.nine.json", "limit of 20000");
  assert_past_limit ("import sheet.png --grid 1x1 -o out.nine.json", "20000");
  assert_past_limit ("import half.atlas half.atlas sheet.png -o out.nine.json", "limit of 20000");
  test_succeeds (run_capped ("import half.atlas half.atlas --border 0 -o full.nine.json"));
  test_succeeds (run_capped ("export full.nine.json --to json -o out"));
  test_succeeds (run_capped ("render out/full.json --slice a -o out.png"));
}

static void
test_file_sizes (void)
{
  test_succeeds (run_shell ("truncate -s 67108865 a.nine.json a.atlas a.png.meta a.tres a.xml;"
                            "truncate -s 2305M a.png a.aseprite"));
  for (const char *const *name =
         (const char *const[]){ "nine.json", "atlas", "png.meta", "tres", "xml", NULL };
       *name != NULL; name++)
    assert_past_limit (format_text ("check a.%s", *name), "larger than the limit of 64 MiB");
  assert_past_limit ("check a.png", "larger than the limit of 2304 MiB");
  assert_past_limit ("check a.aseprite", "larger than the limit of 2304 MiB");
}

/* A text of tiny values takes many times its own size once it is parsed. */
static void
test_dense_texts (void)
{
  static const struct
  {
    const char *name, *start, *part;
    guint count;
    const char *end, *message;
  } cases[] = {
    { "a.json", "[", "1,", 5000000, "1]", "more values than the limit of 5000000" },
    { "sheet.png.meta", "a: [", "1,", 5000000, "1]", "more values than the limit of 5000000" },
    { "a.tres", "", "[]", 5000001, "", "more values than the limit of 5000000" },
    { "a.xml", "<TextureAtlas>", "<a>", 64, "", "the nesting is too deep" },
    { "a.nine.json", DOCUMENT "]", ", 'a': 1", 1001, "}", "unknown keys than the limit of 1000" },
  };

  write_sheet ("sheet.png");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_repeated (cases[i].name, cases[i].start, cases[i].part, cases[i].count, cases[i].end);
      assert_past_limit (format_text ("check %s", cases[i].name), cases[i].message);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/limits/sides", test_sides);
  g_test_add_func ("/limits/memory-runs-out", test_memory_runs_out);
  g_test_add_func ("/limits/scale-and-pins", test_scale_and_pins);
  g_test_add_func ("/limits/slices", test_slices);
  g_test_add_func ("/limits/file-sizes", test_file_sizes);
  g_test_add_func ("/limits/dense-texts", test_dense_texts);
  return g_test_run ();
}
