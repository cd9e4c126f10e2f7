#include <zlib.h>

#include "doc/codecs/png/png-codec.h"
#include "doc/formats/opening.h"
#include "doc/model/slice-ops.h"

#define AFTER_HEADER 33

static NfColor
get_ink (char mark, NfColor blank)
{
  switch (mark)
    {
    case '#':
      return (NfColor){ 0, 0, 0, 255 };
    case 'r':
      return (NfColor){ 255, 0, 0, 255 };
    case '?':
      return (NfColor){ 9, 9, 9, 200 };
    default:
      return blank;
    }
}

/* Noise in a frame, whose edges are spelled with a character to the pixel. */
static const char *
write_patch (
  const char *top, const char *left, const char *bottom, const char *right, NfColor blank)
{
  const int w = (int) strlen (top);
  const int h = (int) strlen (left);
  g_autoptr (NfImage) image = test_noise (w + 2, h + 2, 1);

  for (int x = -1; x <= w; x++)
    {
      *nf_image_at (image, x + 1, 0) = x < 0 ? blank : get_ink (top[x], blank);
      *nf_image_at (image, x + 1, h + 1) = x < 0 ? blank : get_ink (bottom[x], blank);
    }
  for (int y = 0; y < h; y++)
    {
      *nf_image_at (image, 0, y + 1) = get_ink (left[y], blank);
      *nf_image_at (image, w + 1, y + 1) = get_ink (right[y], blank);
    }
  return test_write_image ("panel.9.png", image);
}

/* 10×8 pixels of noise, with a chunk of 2 and 4 divisions that holds `numbers`. */
static const char *
write_compiled (const char *name, const int *numbers, int count)
{
  g_autoptr (NfImage) image = test_noise (10, 8, 1);
  g_autoptr (GBytes) png = nf_png_encode (image);
  g_autoptr (GString) file =
    g_string_new_len (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  g_autoptr (GBytes) bytes = NULL;
  guint32 words[32] = { g_htonl (4 + 4 * count), 0, g_htonl (0x00020400) };

  memcpy (&words[1], (const char[]){ 'n', 'p', 'T', 'c' }, 4);
  for (int i = 0; i < count; i++)
    words[3 + i] = g_htonl (numbers[i]);
  words[3 + count] = g_htonl (crc32 (0, (const Bytef *) &words[1], 8 + 4 * count));
  g_string_insert_len (file, AFTER_HEADER, (const char *) words, 4 * (count + 4));
  bytes = g_bytes_new_static (file->str, file->len);
  return test_write_bytes (name, bytes);
}

static void
test_frames (void)
{
  const NfColor blanks[] = { { 0 }, { 255, 255, 255, 255 }, { 200, 0, 90, 0 } };
  g_autoptr (NfImage) noise = test_noise (12, 8, 1);
  g_autoptr (NfImage) inside = nf_image_extract (noise, (NfRect){ 1, 1, 10, 6 }, 1, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (blanks); i++)
    {
      const NfProject *project =
        open_file (write_patch (".##..###..", "...##.", "...###....", "......", blanks[i]));
      const NfSlice *settings = get_settings (project, "panel");

      assert_ints (settings->border, 1, 3, 2, 1);
      assert_ints (settings->pins.x, 1, 3, 5);
      assert_ints (settings->padding, 3, 3, 4, 1);
      g_assert_true (nf_image_equal (get_pixels (project, "panel"), inside));
      g_assert_cmpstr (get_notes (project), ==, "");
    }
}

static void
test_doubts (void)
{
  const NfProject *project =
    open_file (write_patch ("..?#.", "...", "r#.#r", "...", (NfColor){ 0 }));

  assert_ints (get_settings (project, "panel")->border, 2, 0, 1, 0);
  assert_ints (get_settings (project, "panel")->padding, 1, 0, 1, 0);
  assert_contains (get_notes (project), "1 frame pixel, at 3, 0,");
  assert_ints (get_settings (project, "panel")->outset, 1, 0, 1, 0);
  assert_contains (get_notes (project), "padding line has gaps");
}

static void
test_strict (void)
{
  static const struct
  {
    const char *top, *bottom;
    int status;
  } cases[] = { { "..?#.", ".....", 0 }, { "r.##.", ".....", 1 }, { "..##.", ".#.#.", 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *path = write_patch (cases[i].top, ".#.", cases[i].bottom, "...", (NfColor){ 0 });

      g_assert_cmpint (test_cli ("export", path, "--to", "json", "--strict", "-o", "out").status,
                       ==, cases[i].status);
    }
}

static void
test_as_image (void)
{
  write_patch (".#..", ".#.", "....", "...", (NfColor){ 0 });
  assert_ints (
    get_settings (
      open_file (test_write (
        "a.nine.json",
        "{\"ninefold\": 1, \"slices\": [{\"name\": \"a\", \"image\": \"panel.9.png\"}]}")),
      "a")
      ->rect,
    0, 0, 4, 3);
}

static void
test_compiled (void)
{
  const int numbers[] = { 0, 0, 1, 2, 3, 4, 0, 2, 7, 1, 2, 5, 6 };
  const int outside[] = { 0, 0, 1, 2, 3, 4, 0, 2, 11, 1, 2, 5, 6 };
  const NfSlice *settings = get_settings (open_file (write_compiled ("a.png", numbers, 13)), "a");

  assert_ints (settings->rect, 0, 0, 10, 8);
  assert_ints (settings->border, 2, 1, 3, 2);
  assert_ints (settings->padding, 1, 3, 2, 4);
  assert_ints (settings->pins.y, 1, 2, 5);
  assert_contains (open_fails (write_compiled ("b.9.png", numbers, 12)),
                   "byte 41: it ends too soon");
  assert_contains (open_fails (write_compiled ("b.9.png", outside, 13)),
                   "byte 73: its stretch runs");
  open_every_prefix (test_path ("a.png"));
}

static void
test_limits (void)
{
  const char *most = "#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#";
  const char *more = format_text ("%s.#", most);
  const NfProject *project = open_file (write_patch (most, "#", most, ".", (NfColor){ 0 }));

  g_assert_cmpint (get_settings (project, "panel")->pins.x.count, ==, NF_MAX_PINS);
  assert_contains (open_fails (write_patch (more, "#", more, ".", (NfColor){ 0 })), "limit of 16");
  assert_contains (open_fails (test_write_image ("thin.9.png", new_image (2, 9))), "2×9");
}

static const char *
spell_runs (const NfSlice *settings, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (settings, direction);
  const char *runs = format_text ("%d", profile.border[0]);

  for (int i = 0; i < profile.pins.count; i++)
    runs = format_text ("%s-%d,%d", runs, profile.pins.bands[i].from, profile.pins.bands[i].to);
  return format_text ("%s-%d", runs, profile.length - profile.border[1]);
}

static void
check_row (char **row)
{
  const NfProject *project = open_file (test_corpus_path (format_text ("ninepatch/%s", row[0])));
  const NfSlice *settings = get_settings (project, project->stem);
  const NfInsets pad = nf_slice_padding (settings);

  g_test_message ("%s", row[0]);
  g_assert_cmpstr (format_text ("%d", settings->rect.w), ==, row[1]);
  g_assert_cmpstr (format_text ("%d", settings->rect.h), ==, row[2]);
  if (strstr (row[7], "No marked region") != NULL)
    g_assert_cmpstr (spell_runs (settings, strstr (row[7], "top") ? NF_ACROSS : NF_DOWN), ==,
                     format_text ("0-%s", row[strstr (row[7], "top") ? 1 : 2]));
  else if (g_str_has_prefix (row[7], "rejected"))
    assert_contains (get_notes (project), "frame pixel");
  if (g_str_has_prefix (row[7], "rejected"))
    return;
  g_assert_cmpstr (spell_runs (settings, NF_ACROSS), ==, row[3]);
  g_assert_cmpstr (spell_runs (settings, NF_DOWN), ==, row[4]);
  g_assert_cmpstr (format_text ("%d,%d,%d,%d", pad.left, pad.top, pad.right, pad.bottom), ==,
                   row[5]);
  g_assert_cmpstr (format_text ("%d,%d,%d,%d", settings->outset.left, settings->outset.top,
                                settings->outset.right, settings->outset.bottom),
                   ==, row[6][0] != '-' ? row[6] : "0,0,0,0");
  g_assert_cmpuint (project->notes->len, ==, 0);
}

static void
test_corpus (void)
{
  const char *table = test_corpus_path ("ninepatch/expected.tsv");
  g_autoptr (GPtrArray) rows = table != NULL ? test_read_table (table) : NULL;

  if (rows == NULL)
    return;
  g_assert_cmpuint (rows->len, >, 100);
  for (guint i = 0; i < rows->len; i++)
    check_row (rows->pdata[i]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/android/frames", test_frames);
  g_test_add_func ("/android/doubts", test_doubts);
  g_test_add_func ("/android/strict", test_strict);
  g_test_add_func ("/android/as-image", test_as_image);
  g_test_add_func ("/android/compiled", test_compiled);
  g_test_add_func ("/android/limits", test_limits);
  g_test_add_func ("/android/corpus", test_corpus);
  return g_test_run ();
}
