/* Any bytes as a file to open. Whatever opens must also save and export. */

#include <glib/gstdio.h>
#include <zlib.h>

#include "doc/codecs/font.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/export/export.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"
#include "doc/project-io/open.h"
#include "doc/project-io/save.h"
#include "fuzz/targets.h"
#include "support/support.h"

#define PNG_SIGNATURE 8
#define PNG_CHUNK_FRAME 12 /* length, type and checksum */
#define FRAME_WIDTH 9

/* GLib's quick way of writing does not truncate. */
static void
put_file (const char *name, gconstpointer data, gsize size)
{
  g_unlink (name);
  g_assert_true (g_file_set_contents_full (name, size > 0 ? data : "", (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

static void
put_image (const char *name, const NfImage *image)
{
  g_autoptr (GBytes) png = nf_png_encode (image);

  put_file (name, g_bytes_get_data (png, NULL), g_bytes_get_size (png));
}

void
fuzz_prepare (void)
{
  g_autoptr (NfImage) sheet = test_noise (64, 48, 1);

  put_image ("sheet.png", sheet);
}

static void
check_outcome (gconstpointer result, const GError *error)
{
  g_assert_true ((result == NULL) != (error == NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
}

static NfProject *
try_open (const char *name, const NfOpenOptions *options)
{
  g_autoptr (GError) error = NULL;
  NfProject *project = nf_open ((const char *const[]){ name, NULL }, options, &error);

  check_outcome (project, error);
  return project;
}

/* Exports are worked out, and never committed. */
static void
try_export (const NfProject *project, const char *target)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NfExportPreset) preset = nf_export_preset_new (target, ".");
  g_autoptr (NfExport) export = nf_export_new (project, preset, &error);

  check_outcome (export, error);
}

static GBytes *
sanitize (const NfProject *project)
{
  g_autoptr (NfFileSet) output = nf_file_set_new ();
  g_autoptr (NfProject) saved = nf_save_prepare (project, "saved.nine.json", output, NULL);

  return saved != NULL ? g_bytes_ref (saved->contents) : NULL;
}

/* The input may be tied to a file that has other sprites, which following would bring in. */
static void
check_saving (const NfProject *project)
{
  const NfOpenOptions options = { .cache = project->cache, .skip_following = TRUE };
  g_autoptr (GBytes) first = sanitize (project);
  g_autoptr (NfProject) reopened = NULL;
  g_autoptr (GBytes) second = NULL;

  if (first == NULL)
    return;
  put_file ("saved.nine.json", g_bytes_get_data (first, NULL), g_bytes_get_size (first));
  reopened = try_open ("saved.nine.json", &options);
  g_assert_nonnull (reopened);
  second = sanitize (reopened);
  g_assert_true (g_bytes_equal (first, second));
}

static void
use_file (const char *name, gsize size)
{
  g_autoptr (NfProject) project = try_open (name, NULL);
  const NfFormat *format = nf_formats[size % g_strv_length ((char **) nf_formats)];

  if (project == NULL)
    return;
  for (guint i = 0; i < project->notes->len; i++)
    g_assert_true (g_utf8_validate (project->notes->pdata[i], -1, NULL));
  check_saving (project);
  try_export (project, format->id);
}

static void
use_bytes (const char *name, const guint8 *data, gsize size)
{
  put_file (name, data, size);
  use_file (name, size);
}

static void
fuzz_json (const guint8 *data, gsize size)
{
  use_bytes ("sheet.json", data, size);
}

static void
fuzz_atlas (const guint8 *data, gsize size)
{
  use_bytes (size > 0 && data[0] == '<' ? "sheet.xml" : "sheet.atlas", data, size);
}

/* A skin is read by itself, and with the atlas beside it. */
static void
fuzz_skin (const guint8 *data, gsize size)
{
  static const char atlas[] = "sheet.png\nsize: 64, 48\n"
                              "a\nbounds: 0, 0, 9, 9\nsplit: 2, 2, 2, 2\n"
                              "b\nbounds: 10, 0, 9, 9\n"
                              "button\nbounds: 20, 0, 9, 9\n";

  put_file ("skin.atlas", atlas, strlen (atlas));
  use_bytes ("skin.json", data, size);
  use_file ("skin.atlas", size + 1);
}

/* These files are also updated in place, which parses them in another way. */
static void
fuzz_engine (const guint8 *data, gsize size)
{
  const gboolean is_godot = size > 0 && data[0] == '[';
  g_autoptr (NfProject) project = NULL;

  g_unlink ("sheet.png.meta"); /* The last input's would describe the image. */
  project = try_open ("sheet.png", &(NfOpenOptions){ .border = &(NfInsets){ 7, 5, 6, 4 } });
  use_bytes (is_godot ? "sheet.tres" : "sheet.png.meta", data, size);
  try_export (project, !is_godot ? "unity" : size % 2 ? "godot3" : "godot4");
}

/* A theme is read, and then gets a document's widgets beside what it has. */
static void
fuzz_theme (const guint8 *data, gsize size)
{
  static const char document[] =
    "{\"ninefold\": 1, \"slices\": [{\"name\": \"a\", \"image\": \"sheet.png\", \"border\": 4}],"
    "\"widgets\": [{\"name\": \"ok\", \"kind\": \"button\", \"parts\": {\"normal\": \"a\"}}]}";
  g_autoptr (NfProject) project = NULL;

  put_file ("kit.nine.json", document, strlen (document));
  project = try_open ("kit.nine.json", NULL);
  use_bytes ("kit.theme.tres", data, size);
  try_export (project, size % 2 ? "godot3" : "godot4");
}

static void
fuzz_font (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) font = g_bytes_new_static (data, size);

  if (nf_font_get_suffix (font) != NULL)
    g_assert_cmpint (nf_font_guess_size (font, 16), >, 0);
}

static void
fuzz_photoshop (const guint8 *data, gsize size)
{
  use_bytes ("art.psd", data, size);
}

/* libpng would refuse nearly every mutation for its checksum. */
static void
mend_checksums (guint8 *png, gsize size)
{
  guint32 word;

  for (gsize at = PNG_SIGNATURE; at + PNG_CHUNK_FRAME <= size; at += PNG_CHUNK_FRAME)
    {
      const gsize length = GUINT32_FROM_BE (*(guint32 *) memcpy (&word, png + at, 4));

      if (length > size - at - PNG_CHUNK_FRAME)
        return;
      word = GUINT32_TO_BE (crc32 (0, png + at + 4, length + 4));
      at += length;
      memcpy (png + at + 8, &word, 4);
    }
}

/* Each byte is a pixel, in the colours that matter to a nine-patch's frame. */
static void
use_as_frame (const guint8 *data, gsize size)
{
  static const NfColor colors[] = {
    { 0 }, { 0, 0, 0, 255 }, { 255, 0, 0, 255 }, { 255, 255, 255, 255 }, { 0, 0, 0, 128 },
  };
  g_autoptr (NfImage) image = nf_image_new (FRAME_WIDTH, (gint64) size / FRAME_WIDTH, NULL);

  if (image == NULL)
    return;
  for (int i = 0; i < image->width * image->height; i++)
    image->pixels[i] = colors[data[i] % G_N_ELEMENTS (colors)];
  put_image ("art.9.png", image);
  use_file ("art.9.png", size);
}

static void
fuzz_image (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree guint8 *copy = g_memdup2 (data, size);

  if (size > 0 && data[0] == 'F')
    use_as_frame (data + 1, size - 1);
  else if (!nf_png_sniff (bytes))
    use_bytes ("art.aseprite", data, size);
  else
    {
      mend_checksums (copy, size);
      use_bytes ("art.9.png", copy, size);
    }
}

void
fuzz_run (const char *name, const guint8 *data, gsize size)
{
  static const struct
  {
    const char *name;
    void (*run) (const guint8 *data, gsize size);
  } targets[] = {
    { "atlas", fuzz_atlas }, { "core", fuzz_core }, { "engine", fuzz_engine },
    { "image", fuzz_image }, { "json", fuzz_json }, { "skin", fuzz_skin },
    { "theme", fuzz_theme }, { "font", fuzz_font }, { "photoshop", fuzz_photoshop },
  };
  gsize i = 0;

  while (g_strcmp0 (targets[i].name, name) != 0)
    if (++i == G_N_ELEMENTS (targets))
      g_error ("there is no target “%s”", name);
  targets[i].run (data, size);
}
