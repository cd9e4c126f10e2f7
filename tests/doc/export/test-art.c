/* The images of an export: used in place, copied, or made from just the slices. */

#include "doc/base/rect.h"
#include "doc/codecs/png/color-space.h"
#include "doc/formats/samples.h"
#include "doc/project-io/game.h"

static const NfImage *
read_image (const char *name)
{
  NfImage *image = test_read_image (test_path (name));

  g_test_queue_destroy ((GDestroyNotify) nf_image_unref, image);
  return image;
}

/* Writes a row of panels with a colour profile that is not sRGB. */
static const NfImage *
write_wide_row (const char *name, const char *colors)
{
  NfImage *image = (NfImage *) write_row (name, colors);

  nf_color_space_set_profile (&image->color_space, (const guint8 *) "Display P3      RGB ", 20);
  test_write_art (name, image);
  return image;
}

static void
test_colors_stay (gconstpointer format)
{
  const char *target = ((const NfFormat *) format)->id;
  const NfImage *sheet = write_wide_row ("sheet.png", "gr");
  g_auto (GStrv) names = NULL;

  write_document ("ui.nine.json", cell ("ok", 0, ""), cell ("big", 1, "'scale': 2"), NULL);
  test_succeeds (export_to ("ui.nine.json", target, "out"));
  names = g_strsplit (shell ("echo -n out/*.png"), " ", -1);
  for (GStrv name = names; *name != NULL; name++)
    g_assert_true (
      g_bytes_equal (read_image (*name)->color_space.chunks, sheet->color_space.chunks));
}

static void
test_profiles_get_their_own_pages (void)
{
  write_wide_row ("kit/a.png", "g");
  write_row ("kit/b.png", "g");
  test_succeeds (test_cli ("pack", "kit", "-o", "p.nine.json"));
  g_assert_true (read_image ("p-page1.png")->color_space.is_custom);
  g_assert_false (read_image ("p-page2.png")->color_space.is_custom);
  assert_failed (test_cli ("export", "kit", "--to", "texturepacker", "-o", "out", "--strict"), 1,
                 "colour profiles");
}

static void
test_copied_byte_for_byte (void)
{
  write_row ("sheet.png", "gr");
  write_document ("ui.nine.json", cell ("ok", 0, ""), NULL);
  shell (
    "for n in 1 2; do echo trailer >>sheet.png; ninefold-cli export ui.nine.json --to json -o out; cmp sheet.png out/sheet.png || exit; done");
}

static void
test_used_in_place (void)
{
  write_row ("game/art/sheet.png", "g");
  write_document ("game/art/ui.nine.json", cell ("ok", 0, ""), NULL);
  test_write ("game/project.godot", "");
  test_succeeds (export_to ("game/art/ui.nine.json", "godot4", "game/ui"));
  g_assert_cmpstr (list_visible ("game/ui"), ==, "ok.tres");
  g_assert_cmpstr (describe_colors ("game/ui/ok.tres"), ==, "ok:g");

  shell ("touch game/art/.gdignore; rm -r game/ui");
  test_succeeds (export_to ("game/art/ui.nine.json", "godot4", "game/ui"));
  g_assert_cmpstr (list_visible ("game/ui"), ==, "ok.tres sheet.png");
  g_assert_cmpstr (get_slice (open_file (test_path ("game/ui/ok.tres")), "ok")->source->path, ==,
                   test_path ("game/ui/sheet.png"));
}

static void
test_premultiplied (void)
{
  NfImage *sheet = new_image (2, 1);

  *nf_image_at (sheet, 0, 0) = (NfColor){ 128, 64, 0, 128 };
  test_write_art ("sheet.png", sheet);
  test_write ("a.atlas", "sheet.png\npma: true\nglass\n  bounds: 0, 0, 2, 1\n");
  test_succeeds (export_to ("a.atlas", "json", "."));
  assert_pixel (get_pixels (open_file (test_path ("a.json")), "glass"), 0, 0,
                (NfColor){ 255, 128, 0, 128 });
  assert_same_pixels ("sheet.png", sheet);
}

static void
test_small_slices_cost_little (void)
{
  const NfImage *row = write_row ("sheet.png", "gr");
  NfImage *sheet = new_image (4096, 256);

  nf_image_copy_rect (sheet, 0, 0, row, nf_image_bounds (row));
  test_write_art ("sheet.png", sheet);
  write_document ("ui.nine.json", cell ("ok", 0, "'scale': 5"), cell ("no", 1, "'scale': 5"), NULL);
  test_succeeds (export_to ("ui.nine.json", "libgdx", "out"));
  g_assert_cmpint (nf_rect_area (nf_image_bounds (read_image ("out/sheet@5x.png"))), <=,
                   2 * 130 * 130);
  g_assert_cmpstr (describe_colors ("out/ui.atlas"), ==, "no:r ok:g");
  shell (
    "ninefold-cli export ui.nine.json --to c --embed -o out; [ $(wc -c <out/ui.h) -lt 50000 ]");
}

static void
test_only_slices_ship (void)
{
  write_row ("sheet.png", "gr");
  write_document ("ui.nine.json", cell ("ok", 0, "'scale': 2"), NULL);
  test_succeeds (export_to ("ui.nine.json", "libgdx", "out"));
  assert_pixel (read_image ("out/sheet@2x.png"), 24, 24, (NfColor){ 0, 200, 0, 255 });
  assert_pixel (read_image ("out/sheet@2x.png"), 76, 24, (NfColor){ 0 });
}

static void
test_smooth_slices_are_extruded (void)
{
  const NfImage *noise = write_sheet ("sheet.png");
  const NfProject *project;

  write_document ("ui.nine.json", cell ("a", 0, "'filter': 'linear'"),
                  cell ("b", 1, "'filter': 'linear'"), NULL);
  test_succeeds (export_to ("ui.nine.json", "libgdx", "out"));
  project = open_file (test_path ("out/ui.atlas"));
  assert_pixel (get_pixels (project, "b"), 3, 3, *nf_image_at (noise, 29, 3));
  assert_pixel (read_image ("out/sheet-smooth.png"), get_settings (project, "b")->rect.x - 1,
                get_settings (project, "b")->rect.y, *nf_image_at (noise, 26, 0));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  sample_add_for_targets ("/export-art/colors-stay", test_colors_stay);
  g_test_add_func ("/export-art/profiles-get-their-own-pages", test_profiles_get_their_own_pages);
  g_test_add_func ("/export-art/copied-byte-for-byte", test_copied_byte_for_byte);
  g_test_add_func ("/export-art/used-in-place", test_used_in_place);
  g_test_add_func ("/export-art/premultiplied", test_premultiplied);
  g_test_add_func ("/export-art/small-slices-cost-little", test_small_slices_cost_little);
  g_test_add_func ("/export-art/only-slices-ship", test_only_slices_ship);
  g_test_add_func ("/export-art/smooth-slices-are-extruded", test_smooth_slices_are_extruded);
  return g_test_run ();
}
