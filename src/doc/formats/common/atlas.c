#include "config.h"

#include "doc/formats/common/atlas.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/model/slice-ops.h"

/* As much as the largest image: a few bytes of text can ask for any amount. */
#define MAX_REBUILT_PIXELS ((gint64) NF_MAX_SIDE * NF_MAX_SIDE)

NfFrame
nf_frame_plain (NfRect rect)
{
  return (NfFrame){ .rect = rect, .trim = { 0, 0, rect.w, rect.h } };
}

static gboolean
read_trim (const cJSON *object, NfRect *trim, GError **error)
{
  const cJSON *kept = nf_json_get (object, "spriteSourceSize");
  const cJSON *whole = nf_json_get (object, "sourceSize");
  int corner[2];
  int size[2];

  if (kept == NULL || whole == NULL)
    return TRUE;
  if (!nf_json_to_ints (kept, (const char *const[]){ "x", "y", NULL }, corner, error) ||
      !nf_json_to_ints (whole, (const char *const[]){ "w", "h", NULL }, size, error))
    return FALSE;
  *trim = (NfRect){ corner[0], corner[1], size[0], size[1] };
  return TRUE;
}

gboolean
nf_frame_from_json (const cJSON *object, NfFrame *frame, GError **error)
{
  const cJSON *place = nf_json_require (object, "frame", error);
  const cJSON *rotated = nf_json_get (object, "rotated");
  NfRect rect;

  if (place == NULL || !nf_json_to_rect (place, &rect, error))
    return FALSE;
  *frame = nf_frame_plain (rect);
  if (rotated != NULL && !nf_json_to_boolean (rotated, &frame->turns, error))
    return FALSE;
  /* Some packers fill the sizes with anything where they did not trim, and engines ignore them. */
  return cJSON_IsFalse (nf_json_get (object, "trimmed")) || read_trim (object, &frame->trim, error);
}

NfInsets
nf_borders_around (NfRect center, int width, int height)
{
  return (NfInsets){ center.x, center.y, width - center.x - center.w,
                     height - center.y - center.h };
}

static char *
find_namesake (const NfInput *input)
{
  g_autofree char *stem = nf_path_stem (input->path);

  return nf_path_build (input->folder, stem, ".png");
}

NfImageSource *
nf_atlas_find_sheet (NfImport *import, const char *written)
{
  const NfInput *input = import->input;
  g_autofree char *path =
    written ? nf_path_resolve (input->folder, written) : find_namesake (input);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *beside = g_build_filename (input->folder, name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS) || !g_file_test (beside, G_FILE_TEST_IS_REGULAR))
    return nf_import_texture (import, path);
  nf_import_note (import, _ ("there is no “%s”, so the “%s” beside this file was used"), written,
                  name);
  return nf_import_texture (import, beside);
}

char *
nf_atlas_name (const char *written)
{
  static const char *const suffixes[] = {
    ".9.png", ".png", ".aseprite", ".ase", ".bmp", ".gif",  ".jpeg",
    ".jpg",   ".psd", ".svg",      ".tga", ".tif", ".tiff", ".webp",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (nf_path_has_suffix (written, suffixes[i]) && strlen (written) > strlen (suffixes[i]))
      return g_strndup (written, strlen (written) - strlen (suffixes[i]));
  return g_strdup (written);
}

/* The part of the sheet that the frame takes up. */
static NfRect
stored_rect (const NfFrame *frame)
{
  const NfRect rect = frame->rect;

  return frame->turns % 2 == 0 ? rect : (NfRect){ rect.x, rect.y, rect.h, rect.w };
}

static void
copy_upright (const NfImage *sheet, const NfFrame *frame, NfImage *whole)
{
  const NfRect stored = stored_rect (frame);
  const gssize row = sheet->width;
  /* For each turn: where the upright frame's corner is, and the steps across and down from it. */
  const struct
  {
    int x, y;
    gssize across, down;
  } walks[] = {
    { 0, 0, 1, row },
    { stored.w - 1, 0, row, -1 },
    { stored.w - 1, stored.h - 1, -1, -row },
    { 0, stored.h - 1, -row, 1 },
  }, *walk = &walks[frame->turns];
  const NfColor *corner = nf_image_at (sheet, stored.x + walk->x, stored.y + walk->y);
  const NfRect kept = { frame->trim.x, frame->trim.y, frame->rect.w, frame->rect.h };
  const NfRect shown = nf_rect_intersect (kept, nf_image_bounds (whole));

  for (int y = shown.y; y < shown.y + shown.h; y++)
    for (int x = shown.x; x < shown.x + shown.w; x++)
      *nf_image_at (whole, x, y) = corner[(x - kept.x) * walk->across + (y - kept.y) * walk->down];
}

static NfImage *
rebuild (NfImport *import, const NfImage *sheet, const NfFrame *frame, GError **error)
{
  NfImage *whole;

  import->rebuilt_pixels += (gint64) frame->trim.w * frame->trim.h;
  if (import->rebuilt_pixels > MAX_REBUILT_PIXELS)
    {
      nf_fail (error, NF_ERROR_LIMIT,
               _ ("rotated and trimmed frames come to more than the limit of %d×%d pixels in all"),
               NF_MAX_SIDE, NF_MAX_SIDE);
      return NULL;
    }
  whole = nf_image_new (frame->trim.w, frame->trim.h, error);
  if (whole != NULL && frame->rect.w > 0 && frame->rect.h > 0)
    copy_upright (sheet, frame, whole);
  return whole;
}

static gboolean
check_inside (const NfImage *sheet, NfRect rect, GError **error)
{
  return rect.w == 0 || rect.h == 0 || nf_image_contains (sheet, rect) ||
         nf_fail (error, NF_ERROR_INVALID,
                  _ ("its frame (%d×%d at %d, %d) reaches outside the %d×%d image"), rect.w, rect.h,
                  rect.x, rect.y, sheet->width, sheet->height);
}

gboolean
nf_atlas_add (NfImport *import,
              const char *name,
              const NfImageSource *sheet,
              const NfFrame *frame,
              const NfSlice *settings,
              NfBorders borders,
              GError **error)
{
  const gboolean is_plain =
    frame->turns == 0 && nf_rect_equal (frame->trim, nf_frame_plain (frame->rect).trim);
  g_autoptr (NfImage) image = nf_image_cache_load (import->project->cache, sheet, error);
  g_autoptr (NfImage) whole = NULL;
  g_autoptr (NfImageSource) source = NULL;
  NfSlice slice = *settings;

  if (image == NULL)
    return FALSE;
  if (!check_inside (image, stored_rect (frame), error))
    return nf_fail_in_slice (error, name);
  if (nf_import_skip_empty (import, name, frame->trim))
    return TRUE;
  slice.rect = is_plain ? frame->rect : (NfRect){ 0 };
  if (is_plain)
    return nf_import_add (import, name, sheet, &slice, borders, error);

  whole = rebuild (import, image, frame, error);
  if (whole == NULL)
    return nf_fail_in_slice (error, name);
  source = nf_image_source_new_unsaved (name, whole);
  return nf_import_add (import, name, source, &slice, borders, error);
}
