#include <zlib.h>

#include "doc/codecs/codecs.h"
#include "doc/editing/edit-guides.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/watcher.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/opening.h"
#include "doc/model/drift.h"
#include "doc/project-io/game.h"
#include "support/wait.h"

#define VISIBLE 1
#define BACKGROUND 8
#define REFERENCE 64
#define GROUP 1
#define TILEMAP 2
#define BLEND_MODE_AT 825

static const NfColor clear = { 0 };
static const NfColor red = { 255, 0, 0, 255 };
static const NfColor green = { 0, 255, 0, 255 };
static const NfColor blue = { 0, 0, 255, 255 };

/* A file being put together, whose sizes and counts are kept right as it grows. */
typedef struct
{
  GByteArray *bytes;
  guint frame_at, chunk_at;
} Sprite;

static void
add_to (const Sprite *sprite, guint offset, int size, guint32 amount)
{
  guint32 value = 0;

  memcpy (&value, sprite->bytes->data + offset, size);
  value = GUINT32_TO_LE (GUINT32_FROM_LE (value) + amount);
  memcpy (sprite->bytes->data + offset, &value, size);
}

static void
put_bytes (Sprite *sprite, gconstpointer data, gsize length)
{
  g_byte_array_append (sprite->bytes, data, length);
  if (sprite->frame_at > 0 && sprite->bytes->len > sprite->frame_at + 16)
    add_to (sprite, sprite->frame_at, 4, length);
  if (sprite->chunk_at > 0 && sprite->bytes->len > sprite->chunk_at + 6)
    add_to (sprite, sprite->chunk_at, 4, length);
}

/* In `layout`, 1, 2 or 4 is the next number in that many bytes, a dot is a zero byte, and text in
 * angle brackets is a string. */
#define put(sprite, layout, ...) put_fields ((sprite), (layout), (const int[]){ __VA_ARGS__ })

static void
put_fields (Sprite *sprite, const char *layout, const int *numbers)
{
  for (const char *field = layout; *field != '\0'; field++)
    {
      const gsize length = *field == '<' ? strcspn (field + 1, ">") : 0;
      const guint32 number = g_ascii_isdigit (*field) ? (guint32) *numbers++ : length;

      put_bytes (sprite, &(guint32){ GUINT32_TO_LE (number) },
                 *field == '.'   ? 1
                 : *field == '<' ? 2
                                 : *field - '0');
      put_bytes (sprite, field + 1, length);
      field += length + (*field == '<');
    }
}

static void
put_deflated (Sprite *sprite, gconstpointer data, gsize length, gboolean with_length)
{
  Bytef packed[256];
  uLongf size = sizeof packed;

  g_assert_cmpint (compress (packed, &size, data, length), ==, Z_OK);
  put (sprite, with_length ? "4" : "", (int) size);
  put_bytes (sprite, packed, size);
}

static void
add_frame (Sprite *sprite)
{
  *sprite = (Sprite){ sprite->bytes, sprite->bytes->len };
  put (sprite, "42..........", 16, 0xf1fa);
  add_to (sprite, 6, 2, 1);
}

static Sprite
new_sprite (int width, int height, int depth, int flags)
{
  Sprite sprite = { g_byte_array_new () };

  g_test_queue_destroy ((GDestroyNotify) g_byte_array_unref, sprite.bytes);
  put (&sprite, "....2..2224", 0xa5e0, width, height, depth, flags);
  while (sprite.bytes->len < 128)
    put (&sprite, "1", 0);
  add_frame (&sprite);
  return sprite;
}

static Sprite *
add_chunk (Sprite *sprite, int type)
{
  sprite->chunk_at = sprite->bytes->len;
  put (sprite, "42", 6, type);
  add_to (sprite, sprite->frame_at + 6, 2, 1);
  return sprite;
}

static void
add_layer (Sprite *sprite, int flags, int kind, int level, int mode, int opacity)
{
  put (add_chunk (sprite, 0x2004), "222....21...<layer>4", flags, kind, level, mode, opacity, 0);
}

static Sprite *
start_cel (Sprite *sprite, int layer, int x, int kind, int z_index)
{
  put (add_chunk (sprite, 0x2005), "22..122.....", layer, x, 255, kind, z_index);
  return sprite;
}

/* A cel of one pixel in the top row. */
static void
add_dot (Sprite *sprite, int layer, int x, int z_index, NfColor color)
{
  put (start_cel (sprite, layer, x, 2, z_index), "22", 1, 1);
  put_deflated (sprite, &color, sizeof color, FALSE);
}

static const char *
write_sprite (const Sprite *sprite)
{
  g_autoptr (GBytes) bytes = g_bytes_new (sprite->bytes->data, sprite->bytes->len);

  return test_write_bytes ("art.aseprite", bytes);
}

/* The frame as the command line draws it. */
static const NfImage *
render (const char *path, int frame)
{
  NfImage *image;

  write_quoted (
    "a.nine.json",
    format_text ("{'ninefold': 1, 'slices': [{'name': 'a', 'image': '%s', 'frame': %d}]}", path,
                 frame));
  test_succeeds (test_cli ("render", "a.nine.json", "-o", "out.png"));
  image = test_read_image (test_path ("out.png"));
  g_test_queue_destroy ((GDestroyNotify) nf_image_unref, image);
  return image;
}

#define assert_row(image, y, ...)                                \
  assert_pixels ((image), (y), (const NfColor[]){ __VA_ARGS__ }, \
                 sizeof ((const NfColor[]){ __VA_ARGS__ }) / sizeof (NfColor))

static void
assert_pixels (const NfImage *image, int y, const NfColor *row, int width)
{
  g_assert_cmpint (image->width, ==, width);
  for (int x = 0; x < width; x++)
    assert_pixel (image, x, y, row[x]);
}

static void
test_layers (void)
{
  Sprite sprite = new_sprite (5, 1, 32, 1);
  g_autoptr (NfImageFile) input = NULL;

  add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
  add_layer (&sprite, 0, GROUP, 0, 0, 255);
  add_layer (&sprite, VISIBLE, 0, 1, 0, 255);
  add_layer (&sprite, VISIBLE | REFERENCE, 0, 0, 0, 255);
  add_layer (&sprite, VISIBLE, 0, 0, 0, 51);
  add_layer (&sprite, VISIBLE, 0, 0, 16, 255);
  add_dot (&sprite, 0, 0, 0, red);
  add_dot (&sprite, 2, 1, 0, red);
  add_dot (&sprite, 3, 2, 0, red);
  add_dot (&sprite, 4, 3, 0, green);
  add_dot (&sprite, 5, 0, 0, blue);
  add_frame (&sprite);
  put (start_cel (&sprite, 0, 4, 1, 5), "2", 0);
  add_dot (&sprite, 5, 4, 0, blue);
  add_dot (&sprite, 4, -1, 0, green);

  assert_row (render (write_sprite (&sprite), 0), 0, { 255, 0, 255, 255 }, clear, clear,
              { 0, 255, 0, 51 }, clear);
  assert_row (render (write_sprite (&sprite), 1), 0, clear, clear, clear, clear, red);
  g_assert_true (nf_slice_entry_is_whole (get_slice (open_file (write_sprite (&sprite)), "art")));
  input = nf_image_file_open (write_sprite (&sprite), NULL);
  g_assert_cmpint (nf_image_file_count_frames (input), ==, 2);
  write_quoted ("a.nine.json",
                "{'ninefold': 1, 'slices': [{'name': 'a', 'image': 'art.aseprite', 'frame': 2}]}");
  assert_contains (test_cli ("render", "a.nine.json", "-o", "out.png").err, "no frame 2");
  open_every_prefix (write_sprite (&sprite));
}

static void
test_group_opacity (void)
{
  for (int flags = 1; flags <= 3; flags += 2)
    {
      Sprite sprite = new_sprite (1, 1, 32, flags);

      add_layer (&sprite, VISIBLE, GROUP, 0, 0, 100);
      add_layer (&sprite, VISIBLE, 0, 1, 0, 255);
      add_layer (&sprite, VISIBLE, GROUP, 1, 0, 255);
      add_layer (&sprite, VISIBLE, 0, 2, 0, 255);
      add_dot (&sprite, 3, 0, 0, blue);
      add_dot (&sprite, 1, 0, 0, red);
      assert_row (render (write_sprite (&sprite), 0), 0, { 0, 0, 255, flags == 3 ? 100 : 255 });
    }
}

/* Each mode's formula, worked out in floating point. */
static void
test_blend_modes (void)
{
  static const guint8 expected[][3] = {
    { 90, 120, 180 },  { 71, 47, 28 },    { 219, 173, 192 }, { 184, 94, 56 },  { 90, 100, 40 },
    { 200, 120, 180 }, { 255, 189, 136 }, { 99, 0, 0 },      { 141, 94, 129 }, { 187, 96, 65 },
    { 110, 20, 140 },  { 149, 126, 164 }, { 74, 128, 234 },  { 166, 110, 76 }, { 96, 126, 186 },
    { 194, 94, 34 },   { 255, 220, 220 }, { 110, 0, 0 },     { 255, 212, 57 },
  };

  for (gsize mode = 0; mode < G_N_ELEMENTS (expected); mode++)
    {
      Sprite sprite = new_sprite (1, 1, 32, 1);
      NfColor found;

      add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
      add_layer (&sprite, VISIBLE, 0, 0, (int) mode, 255);
      add_dot (&sprite, 0, 0, 0, (NfColor){ 200, 100, 40, 255 });
      add_dot (&sprite, 1, 0, 0, (NfColor){ 90, 120, 180, 255 });
      found = get_pixels (open_file (write_sprite (&sprite)), "art")->pixels[0];
      g_assert_cmpint (ABS (found.r - expected[mode][0]), <=, 1);
      g_assert_cmpint (ABS (found.g - expected[mode][1]), <=, 1);
      g_assert_cmpint (ABS (found.b - expected[mode][2]), <=, 1);
    }
}

/* Green is lost in the tie with blue, and so stays at 100 while blue falls to 0. */
static void
test_saturation_tie (void)
{
  Sprite sprite = new_sprite (1, 1, 32, 1);

  add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
  add_layer (&sprite, VISIBLE, 0, 0, 13, 255);
  add_dot (&sprite, 0, 0, 0, (NfColor){ 201, 100, 100, 255 });
  add_dot (&sprite, 1, 0, 0, (NfColor){ 0, 50, 0, 255 });
  assert_row (render (write_sprite (&sprite), 0), 0, { 106, 156, 56, 255 });
}

static void
test_grey_and_indexed (void)
{
  Sprite sprite = new_sprite (1, 1, 16, 1);

  add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
  put (start_cel (&sprite, 0, 0, 0, 0), "2211", 1, 1, 70, 80);
  assert_row (render (write_sprite (&sprite), 0), 0, { 70, 70, 70, 80 });

  for (int flags = VISIBLE; flags <= (VISIBLE | BACKGROUND); flags += BACKGROUND)
    {
      sprite = new_sprite (2, 1, 8, 1);
      put (add_chunk (&sprite, 0x000b), "211111111", 1, 0, 2, 0, 63, 0, 63, 0, 0);
      add_layer (&sprite, flags, 0, 0, 0, 255);
      put (start_cel (&sprite, 0, 0, 0, 0), "2211", 2, 1, 0, 1);
      add_frame (&sprite);
      put (add_chunk (&sprite, 0x2019), "444........21111<blue>", 2, 1, 1, 1, 0, 0, 255, 255);
      put (start_cel (&sprite, 0, 0, 1, 0), "2", 0);
      assert_row (render (write_sprite (&sprite), 0), 0, flags & BACKGROUND ? green : clear, red);
      assert_row (render (write_sprite (&sprite), 1), 0, flags & BACKGROUND ? green : clear, blue);
    }
}

static void
test_tilemap (void)
{
  const NfColor tiles[] = { red, red, red, red, red, green, blue, clear };
  const guint8 map[][4] = { { 1 }, { 1, 1 }, { 1, 2 }, { 1, 4 | 1 }, { 0 }, { 9 } };
  Sprite sprite = new_sprite (12, 2, 32, 1);
  const NfImage *image;

  put (add_chunk (&sprite, 0x2023), "44422................<tiles>", 0, 2 | 4, 2, 2, 2);
  put_deflated (&sprite, tiles, sizeof tiles, TRUE);
  add_layer (&sprite, VISIBLE, TILEMAP, 0, 0, 255);
  put (start_cel (&sprite, 0, 0, 3, 0), "2224444..........", 6, 1, 32, 0xff, 0x100, 0x200, 0x400);
  put_deflated (&sprite, map, sizeof map, FALSE);
  image = render (write_sprite (&sprite), 0);
  assert_row (image, 0, red, green, green, red, blue, clear, blue, red, clear, clear, clear, clear);
  assert_row (image, 1, blue, clear, clear, blue, red, green, clear, green, clear, clear, clear,
              clear);
}

static void
test_slices (void)
{
  Sprite sprite = new_sprite (64, 48, 32, 1);
  const NfProject *project;

  put (add_chunk (&sprite, 0x2022), "44....<panel>444444444", 1, 1, 0, 8, 4, 26, 28, 7, 5, 13, 19);
  put (add_chunk (&sprite, 0x2020), "4<text>", 1);
  put (add_chunk (&sprite, 0x2022), "44....<over>444444444", 1, 1, 0, -2, 40, 10, 10, 3, 3, 4, 4);
  put (add_chunk (&sprite, 0x2022), "44....<all\xff>4444444", 1, 2, 0, 0, 0, 64, 48, 1, 1);
  put (add_chunk (&sprite, 0x2022), "44....<late>444444444444444", 3, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3,
       4, 2, 5, 5, 5, 5);
  add_frame (&sprite);
  project = open_file (write_sprite (&sprite));
  assert_ints (get_settings (project, "panel")->rect, 8, 4, 26, 28);
  assert_ints (get_settings (project, "panel")->border, 7, 5, 6, 4);
  assert_ints (get_settings (project, "over")->rect, 0, 40, 8, 8);
  assert_ints (get_settings (project, "over")->border, 1, 3, 3, 1);
  g_assert_false (nf_slice_entry_is_whole (get_slice (project, "all\uFFFD")));
  assert_detected (project, "late", new_image (64, 48), (NfRect){ 1, 2, 3, 4 });
  g_assert_cmpint (get_slice (project, "late")->source->frame, ==, 1);
  assert_contains (get_notes (project), "user data was left out: “panel”\n");
  assert_contains (get_notes (project), "pivots were left out: “all");
  assert_contains (get_notes (project), "animated slices were left out: “late”");
}

static NfSlice
current_settings (NfDocument *document)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  g_assert_cmpmem (current.image->pixels, 4, &red, 4);
  return current.settings;
}

static void
test_followed_live (void)
{
  Sprite sprite = new_sprite (64, 48, 32, 1);
  g_autoptr (NfDocument) document = NULL;
  g_autoptr (NfWatcher) watcher = NULL;
  const NfSliceEntry *added;

  add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
  put (add_chunk (&sprite, 0x2022), "44....<panel>444444444", 1, 1, 0, 8, 4, 26, 28, 7, 5, 13, 19);
  put (add_chunk (&sprite, 0x2022), "44....<unwanted>44444", 1, 0, 0, 0, 0, 4, 4);
  document = nf_document_new (nf_project_copy (open_file (write_sprite (&sprite))));
  watcher = nf_watcher_new (document);
  nf_edit_set_guide (document, (NfGuide){ NF_MODE_BORDERS, NF_ACROSS, 0 }, 2, FALSE);
  nf_document_select (document, get_slice (nf_document_get_project (document), "unwanted")->id);
  nf_edit_delete (document);
  wait_until (!nf_watcher_is_busy (watcher));

  add_dot (&sprite, 0, 0, 0, red);
  put (add_chunk (&sprite, 0x2022), "44....<new>444444444", 1, 1, 0, 40, 4, 10, 10, 3, 3, 4, 4);
  add_frame (&sprite);
  write_sprite (&sprite);
  wait_until (nf_document_get_slices (document)->len == 2);
  added = get_slice (nf_document_get_project (document), "new");
  assert_ints (added->settings.border, 3, 3, 3, 3);
  g_assert_cmpint (current_settings (document).border.left, ==, 2);
  g_assert_cmpint (nf_watcher_count_frames (watcher, added->source), ==, 2);
}

static const char *
write_three_slices (int x, int center, const char *last)
{
  Sprite sprite = new_sprite (64, 48, 32, 1);
  g_autofree char *layout = g_strdup_printf ("44....<%s>444444444", last);

  add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
  put (add_chunk (&sprite, 0x2022), "44....<theirs>444444444", 1, 1, 0, x, 0, 12, 12, center, 3, 4,
       4);
  put (add_chunk (&sprite, 0x2022), "44....<ours>444444444", 1, 1, 0, x, 14, 12, 12, center, 3, 4,
       4);
  put (add_chunk (&sprite, 0x2022), layout, 1, 1, 0, 0, 30, 12, 12, 3, 3, 4, 4);
  return write_sprite (&sprite);
}

static void
test_changed_slices_are_followed (void)
{
  g_autoptr (NfDocument) document =
    nf_document_new (nf_project_copy (open_file (write_three_slices (0, 3, "old"))));
  g_autoptr (NfWatcher) watcher = nf_watcher_new (document);
  const NfProject *project = nf_document_get_project (document);

  nf_document_select (document, get_slice (project, "ours")->id);
  nf_edit_set_guide (document, (NfGuide){ NF_MODE_BORDERS, NF_ACROSS, 0 }, 1, FALSE);
  wait_until (!nf_watcher_is_busy (watcher));

  write_three_slices (20, 5, "new");
  wait_until (get_settings (project, "theirs")->rect.x == 20);
  assert_ints (get_settings (project, "theirs")->border, 5, 3, 3, 5);
  assert_ints (get_settings (project, "ours")->rect, 20, 14, 12, 12);
  assert_ints (get_settings (project, "ours")->border, 1, 3, 5, 5);
  assert_ints (get_settings (project, "new")->rect, 0, 30, 12, 12);
  g_assert_cmpint (nf_drift_find (get_slice (project, "ours")), ==, NF_DRIFT_CONFLICT);
  g_assert_cmpint (nf_drift_find (get_slice (project, "old")), ==, NF_DRIFT_GONE);
}

static void
test_chosen_frame_outlasts_a_move (void)
{
  for (int x = 0; x <= 20; x += 20)
    {
      Sprite sprite = new_sprite (64, 48, 32, 1);

      add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
      put (add_chunk (&sprite, 0x2022), "44....<a>444444444", 1, 1, 0, x, 0, 12, 12, 3, 3, 4, 4);
      add_frame (&sprite);
      write_sprite (&sprite);
      if (x == 0)
        {
          test_succeeds (test_cli ("import", write_sprite (&sprite), "-o", "ui.nine.json"));
          edit_slice ("a", "'frame': 1");
        }
    }
  g_assert_cmpint (get_settings (open_file (test_path ("ui.nine.json")), "a")->rect.x, ==, 20);
  g_assert_cmpint (get_slice (open_file (test_path ("ui.nine.json")), "a")->source->frame, ==, 1);
}

static void
test_canvas_stays_when_slices_come (void)
{
  Sprite sprite = new_sprite (64, 48, 32, 1);

  add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
  test_succeeds (test_cli ("import", write_sprite (&sprite), "-o", "ui.nine.json"));
  write_three_slices (0, 3, "last");
  g_assert_cmpuint (open_file (test_path ("ui.nine.json"))->state->slices->len, ==, 4);
  test_succeeds (export_to ("ui.nine.json", "json", "out"));
}

/* A file whose one cel claims this size. */
static const char *
write_boast (int canvas, int layer, int kind, int side)
{
  Sprite sprite = new_sprite (canvas, canvas, 32, 1);

  add_layer (&sprite, VISIBLE, 0, 0, 0, 255);
  put (start_cel (&sprite, layer, 0, kind, 0), "22", side, side);
  put_deflated (&sprite, &red, sizeof red, FALSE);
  return write_sprite (&sprite);
}

static void
test_damage (void)
{
  static const struct
  {
    int canvas, layer, kind, side;
    const char *message;
  } cases[] = {
    { 8, 0, 2, 65535, "limit of 4096 MiB" },
    { 65535, 0, 2, 1, "limit of 16384 pixels" },
    { 8, 0, 2, 9000, "byte 203: there are too few pixels" },
    { 8, 0, 0, 2, "byte 203: there are too few pixels" },
    { 8, 0, 2, 2, "byte 203: the compressed pixels" },
    { 8, 1, 2, 1, "byte 183: a cel belongs to a layer" },
    { 8, 0, 1, 0, "linked to one that does not exist" },
    { 8, 0, 7, 1, "unknown kind" },
    { 8, 0, 3, 1, "byte 177: a chunk is cut short" },
  };
  Sprite deep = new_sprite (1, 1, 32, 3);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      open_fails (write_boast (cases[i].canvas, cases[i].layer, cases[i].kind, cases[i].side));
      assert_contains (run_capped ("check art.aseprite").err, cases[i].message);
    }
  for (int level = 0; level < 300; level++)
    add_layer (&deep, VISIBLE, GROUP, level, 0, 255);
  assert_contains (open_fails (write_sprite (&deep)), "limit of 256");
}

static void
test_sheet (void)
{
  const NfImage *sheet = write_sheet ("ui.png");
  const NfProject *project = open_file (write_quoted (
    "ui.json",
    "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 9, 'h': 9}},"
    " {'frame': {'x': 10, 'y': 1, 'w': 40, 'h': 40}, 'trimmed': true,"
    " 'spriteSourceSize': {'x': 2, 'y': 3, 'w': 40, 'h': 40}, 'sourceSize': {'w': 50, 'h': 50}}],"
    " 'meta': {'slices': [{'name': 'pa\tnel', 'keys': [{'frame': 1, 'bounds': {'x': 8, 'y': 4, 'w': 26, 'h': 28},"
    " 'center': {'x': 7, 'y': 5, 'w': 13, 'h': 19}}]},"
    " {'name': 'edge', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 3, 'w': 2, 'h': 1}}]}, {'name': 'none'}]}}"));

  assert_ints (get_settings (project, "pa\tnel")->rect, 16, 2, 26, 28);
  assert_ints (get_settings (project, "pa\tnel")->border, 7, 5, 6, 4);
  assert_row (get_pixels (project, "edge"), 0, clear, *nf_image_at (sheet, 10, 1));
  assert_contains (get_notes (project), "left out: “none”");
  assert_contains (open_fails (write_quoted ("ui.json", "{'meta': {'slices': [{}]}}")),
                   "“frames” is missing");
}

static void
test_sheet_frame_order (void)
{
  static const char *const first_and_second[][2] = { { "ui 10", "ui 9" }, { "run 1", "idle 0" } };

  write_sheet ("ui.png");
  for (int i = 0; i < 2; i++)
    {
      const char *text = format_text (
        "{'frames': {'%s': {'frame': {'x': 9, 'y': 0, 'w': 9, 'h': 9}},"
        " '%s': {'frame': {'x': 0, 'y': 0, 'w': 9, 'h': 9}}}, 'meta': {'slices': "
        "[{'name': 'a', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 0, 'w': 9, 'h': 9}}]}]}}",
        first_and_second[i][0], first_and_second[i][1]);

      assert_ints (get_settings (open_file (write_quoted ("ui.json", text)), "a")->rect, 9 * i);
    }
}

static const char *
find_corpus_file (const char *name)
{
  return test_corpus_path (format_text ("aseprite/%s", name));
}

static const char *
write_with_mode (const char *path, int mode)
{
  g_autofree char *contents = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  contents[BLEND_MODE_AT] = (char) mode;
  bytes = g_bytes_new_static (contents, length);
  return test_write_bytes ("mode.aseprite", bytes);
}

/* The largest difference in any channel. What is under alpha 0 does not count. */
static int
measure_difference (const NfImage *a, const NfImage *b)
{
  int largest = 0;

  assert_ints (*a, b->width, b->height);
  for (int i = 0; i < a->width * a->height; i++)
    for (int channel = a->pixels[i].a == 0 ? 3 : 0; channel < 4; channel++)
      largest = MAX (
        largest, ABS (((guint8 *) &a->pixels[i])[channel] - ((guint8 *) &b->pixels[i])[channel]));
  return largest;
}

static void
test_corpus_renders (void)
{
  const char *table = find_corpus_file ("renders.tsv");
  g_autoptr (GPtrArray) rows = table != NULL ? test_read_table (table) : NULL;

  if (rows == NULL)
    return;
  g_assert_cmpuint (rows->len, >, 30);
  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      const char *path = find_corpus_file (row[0]);
      g_autoptr (NfImage) expected = test_read_image (find_corpus_file (row[2]));
      int difference;

      if (row[3][0] != '-')
        path = write_with_mode (path, (int) strtol (row[3], NULL, 10));
      difference = measure_difference (render (path, (int) strtol (row[1], NULL, 10)), expected);
      g_test_message ("%s differs by %d", row[2], difference);
      g_assert_cmpint (difference, <=, 1);
    }
}

static void
test_corpus_contents (void)
{
  const char *table = find_corpus_file ("contents.tsv");
  g_autoptr (GPtrArray) rows = table != NULL ? test_read_table (table) : NULL;

  for (guint i = 0; rows != NULL && i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      const char *path = find_corpus_file (row[0]);
      const int n_frames = (int) strtol (row[4], NULL, 10);
      g_autoptr (NfImageFile) input = nf_image_file_open (path, NULL);

      g_test_message ("%s", row[0]);
      g_assert_cmpint (open_file (path)->state->slices->len, ==,
                       MAX (1, strtol (row[5], NULL, 10)));
      g_assert_cmpint (nf_image_file_count_frames (input), ==, n_frames);
      assert_ints (*render (path, n_frames - 1), strtol (row[1], NULL, 10),
                   strtol (row[2], NULL, 10));
    }
}

static void
test_corpus_slices (void)
{
  static const char *const files[] = {
    "aseprite/maulingmonkey/complex.aseprite",
    "atlases/aseprite-json/array/complex.aseprite.json",
    "atlases/aseprite-json/hash/complex.aseprite.json",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files) && test_corpus_path ("") != NULL; i++)
    {
      const NfProject *project = open_file (test_corpus_path (files[i]));

      g_assert_cmpuint (project->state->slices->len, ==, 3);
      assert_ints (get_settings (project, "9 Slice")->rect, 1, 1, 6, 6);
      assert_ints (get_settings (project, "9 Slice")->border, 2, 2, 2, 2);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/aseprite/layers", test_layers);
  g_test_add_func ("/aseprite/group-opacity", test_group_opacity);
  g_test_add_func ("/aseprite/blend-modes", test_blend_modes);
  g_test_add_func ("/aseprite/saturation-tie", test_saturation_tie);
  g_test_add_func ("/aseprite/grey-and-indexed", test_grey_and_indexed);
  g_test_add_func ("/aseprite/tilemap", test_tilemap);
  g_test_add_func ("/aseprite/slices", test_slices);
  g_test_add_func ("/aseprite/damage", test_damage);
  g_test_add_func ("/aseprite/sheet", test_sheet);
  g_test_add_func ("/aseprite/sheet-frame-order", test_sheet_frame_order);
  g_test_add_func ("/aseprite/corpus-renders", test_corpus_renders);
  g_test_add_func ("/aseprite/corpus-contents", test_corpus_contents);
  g_test_add_func ("/aseprite/corpus-slices", test_corpus_slices);
  g_test_add_func ("/aseprite/followed-live", test_followed_live);
  g_test_add_func ("/aseprite/changed-slices-are-followed", test_changed_slices_are_followed);
  g_test_add_func ("/aseprite/chosen-frame-outlasts-a-move", test_chosen_frame_outlasts_a_move);
  g_test_add_func ("/aseprite/canvas-stays-when-slices-come", test_canvas_stays_when_slices_come);
  return g_test_run ();
}
