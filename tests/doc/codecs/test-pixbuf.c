/* The fixtures show one picture: 24×16 pixels of green, with a red square at the top left. */

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "doc/editing/fixture.h"
#include "doc/editing/watcher.h"
#include "doc/formats/opening.h"

static const char *
copy_fixture (const char *fixture, const char *name)
{
  test_succeeds (test_run (
    "cp", test_source_path (format_text ("tests/doc/fixtures/images/%s", fixture)), name));
  return test_path (name);
}

static gboolean
is_near (const NfColor *color, int red, int green, int blue)
{
  return ABS (color->r - red) + ABS (color->g - green) + ABS (color->b - blue) <= 6 &&
         color->a == 255;
}

static gboolean
is_picture (const NfImage *image)
{
  return image != NULL && image->width == 24 && image->height == 16 &&
         is_near (nf_image_at (image, 3, 3), 200, 40, 30) &&
         is_near (nf_image_at (image, 20, 12), 20, 160, 60);
}

static gboolean
has_webp_loader (void)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type ("webp", NULL);

  if (loader != NULL)
    gdk_pixbuf_loader_close (loader, NULL);
  return loader != NULL;
}

static void
test_type (gconstpointer fixture)
{
  const char *const names[] = { format_text ("a%s", strrchr (fixture, '.')), "a.png", "a" };

  if (g_str_has_suffix (fixture, ".webp") && !has_webp_loader ())
    {
      assert_contains (open_fails (copy_fixture (fixture, "a.webp")),
                       "no gdk-pixbuf loader for WebP");
      g_test_skip ("There is no WebP loader");
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const NfProject *project = open_file (copy_fixture (fixture, names[i]));
      const NfImage *image = get_pixels (project, "a");

      g_assert_true (is_picture (image));
      g_assert_null (get_slice (project, "a")->tie);
      g_assert_cmpstr (get_notes (project), ==, "");
      assert_detected (project, "a", image, nf_image_bounds (image));
    }
  test_succeeds (run_shell ("head -c -40 a > cut"));
  open_fails (test_path ("cut"));
  open_every_prefix (test_path ("a"));
}

static void
test_alpha (void)
{
  assert_pixel (get_pixels (open_file (copy_fixture ("art.tga", "a.tga")), "a"), 23, 0,
                (NfColor){ 10, 20, 30, 128 });
  assert_pixel (get_pixels (open_file (copy_fixture ("art.psd", "a.psd")), "a"), 23, 0,
                (NfColor){ 10, 20, 30, 128 });
}

static void
test_animation (gconstpointer fixture)
{
  const NfProject *project;

  if (g_str_has_suffix (fixture, ".webp") && !has_webp_loader ())
    {
      g_test_skip ("There is no WebP loader");
      return;
    }
  project = open_file (copy_fixture (fixture, "a"));
  g_assert_true (is_picture (get_pixels (project, "a")));
  assert_contains (get_notes (project), "later frames");
  assert_contains (test_cli ("export", "a", "--to", "json", "--strict", "-o", "out").err,
                   "strict: a: the later frames");
}

/* The length of its first segment is Aseprite's magic number. */
static void
test_not_aseprite (void)
{
  copy_fixture ("art.jpg", "art");
  test_succeeds (run_shell ("{ printf '\\377\\330\\377\\376\\340\\245'; yes | head -c 57507; "
                            "tail -c +3 art; } > a.jpg"));
  g_assert_true (is_picture (get_pixels (open_file (test_path ("a.jpg")), "a")));
}

static void
test_limits (void)
{
  static const guint8 tga[18] = { [2] = 2, [12] = 0xff, 0xff, 0xff, 0xff, 32 };
  static const guint8 bmp[54] = {
    'B', 'M', [10] = 54, [14] = 40, [19] = 0x50, [23] = 0x50, [26] = 1, [28] = 24
  };
  g_autoptr (GBytes) huge_tga = g_bytes_new_static (tga, sizeof tga);
  g_autoptr (GBytes) huge_bmp = g_bytes_new_static (bmp, sizeof bmp);
  const char *const paths[] = {
    test_write_bytes ("a.tga", huge_tga),
    test_write_bytes ("a.bmp", huge_bmp),
    test_write ("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='30000' height='30000'/>"),
    copy_fixture ("wide.jpg", "a.jpg"),
    copy_fixture ("wide.gif", "a.gif"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    assert_contains (run_capped (format_text ("check '%s'", paths[i])).err,
                     "past the limit of 16384");
}

static void
test_missing_loader (void)
{
  test_write ("loaders.cache", "");
  copy_fixture ("art.svg", "a.svg");
  assert_contains (run_shell ("GDK_PIXBUF_MODULE_FILE=loaders.cache ninefold-cli check a.svg").err,
                   "a.svg: this system has no gdk-pixbuf loader for SVG");
}

static void
test_svg_reads_no_files (void)
{
  const char *const links[] = { "b.png", test_path ("b.png"),
                                format_text ("file://%s", test_path ("b.png")) };

  write_sheet ("b.png");
  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    {
      g_autoptr (NfImage) image = NULL;

      test_write ("a.svg",
                  format_text ("<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8' "
                               "xmlns:l='http://www.w3.org/1999/xlink'>"
                               "<image width='8' height='8' l:href='%s'/></svg>",
                               links[i]));
      test_succeeds (test_cli ("render", "a.svg", "-o", format_text ("%d.png", (int) i)));
      image = test_read_image (test_path (format_text ("%d.png", (int) i)));
      g_assert_true (nf_image_is_clear (image, nf_image_bounds (image)));
    }
}

/* Even beside a JPEG that has the very name that the export wants. */
static void
test_exports_write_png (void)
{
  static const char *const targets[] = { "json", "godot4", "unity", "css", "libgdx" };

  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autoptr (NfImage) image = NULL;

      test_write (format_text ("%s/project.godot", targets[i]), "");
      copy_fixture ("art.jpg", "original");
      copy_fixture ("art.jpg", format_text ("%s/a.png", targets[i]));
      test_succeeds (run_shell (
        format_text ("cd %s; ninefold-cli export a.png --to %s -o .; cmp a.png ../original",
                     targets[i], targets[i])));
      image = test_read_image (test_path (format_text ("%s/a-a.png", targets[i])));
      g_assert_true (is_picture (image));
    }
}

static gboolean
shows_picture (NfDocument *document)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  return is_picture (current.image);
}

static void
test_reload (void)
{
  NfDocument *document;
  NfWatcher *watcher;

  test_write ("b.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='24' height='16'/>");
  document = open_slices ("{ 'name': 'b', 'image': 'b.svg', 'border': 4 }");
  watcher = nf_watcher_new (document);
  g_test_queue_unref (watcher);
  wait_until (!nf_watcher_is_busy (watcher));
  g_assert_false (shows_picture (document));
  copy_fixture ("art.svg", "b.svg");
  wait_until (shows_picture (document));
}

int
main (int argc, char **argv)
{
  static const char *const fixtures[] = {
    "art.jpg", "turned.jpg", "art.gif", "art.bmp", "art.tga", "art.webp", "art.svg", "art.psd",
  };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (fixtures); i++)
    {
      g_autofree char *name = g_strconcat ("/pixbuf/type/", fixtures[i], NULL);

      g_test_add_data_func (name, fixtures[i], test_type);
    }
  g_test_add_func ("/pixbuf/alpha", test_alpha);
  g_test_add_data_func ("/pixbuf/animation/gif", "moving.gif", test_animation);
  g_test_add_data_func ("/pixbuf/animation/png", "moving.png", test_animation);
  g_test_add_data_func ("/pixbuf/animation/webp", "moving.webp", test_animation);
  g_test_add_func ("/pixbuf/not-aseprite", test_not_aseprite);
  g_test_add_func ("/pixbuf/limits", test_limits);
  g_test_add_func ("/pixbuf/missing-loader", test_missing_loader);
  g_test_add_func ("/pixbuf/svg-reads-no-files", test_svg_reads_no_files);
  g_test_add_func ("/pixbuf/exports-write-png", test_exports_write_png);
  g_test_add_func ("/pixbuf/reload", test_reload);
  return g_test_run ();
}
