#include "doc/formats/common/atlas.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/model/slice-ops.h"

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

NfInsets
nf_frame_get_cut (const NfFrame *frame)
{
  const NfRect kept = { frame->trim.x, frame->trim.y, frame->rect.w, frame->rect.h };

  return nf_borders_around (kept, frame->trim.w, frame->trim.h);
}

NfInsets
nf_frame_to_kept (const NfFrame *frame, NfInsets insets)
{
  const NfInsets cut = nf_frame_get_cut (frame);

  return nf_insets_add (insets, (NfInsets){ -cut.left, -cut.top, -cut.right, -cut.bottom });
}

gboolean
nf_frame_is_plain (const NfFrame *frame)
{
  return frame->turns == 0 && nf_rect_equal (frame->trim, nf_frame_plain (frame->rect).trim);
}

gboolean
nf_atlas_needs_borders (const NfSlice *settings, gboolean is_plain)
{
  return !is_plain &&
         (settings->has_padding || !nf_insets_equal (settings->border, (NfInsets){ 0 }));
}

static char *
find_namesake (const NfInput *input)
{
  g_autofree char *stem = nf_path_stem (input->path);

  return nf_path_build (input->folder, stem, ".png");
}

NfImageSource *
nf_atlas_find_sheet (NfImport *import, const char *written, gboolean may_guess)
{
  const NfInput *input = import->input;
  g_autofree char *path =
    written ? nf_path_resolve (input->folder, written) : find_namesake (input);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *beside = g_build_filename (input->folder, name, NULL);
  g_autofree char *namesake = find_namesake (input);
  /* Packs often name an image that is not there, beside the one that was meant. */
  const char *other =
    (nf_path_exists (beside) && g_file_test (beside, G_FILE_TEST_IS_REGULAR)) || !may_guess
      ? beside
      : namesake;
  g_autofree char *shown = g_filename_display_basename (other);

  if (nf_path_exists (path) || !g_file_test (other, G_FILE_TEST_IS_REGULAR))
    return nf_import_texture (path);
  nf_import_note (import, _ ("there is no “%s”, so the “%s” beside this file was used"), written,
                  shown);
  return nf_import_texture (other);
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

gboolean
nf_atlas_add (NfImport *import,
              const char *name,
              const NfImageSource *sheet,
              const NfFrame *frame,
              const NfSlice *settings,
              NfBorders borders,
              GError **error)
{
  const gboolean is_plain = nf_frame_is_plain (frame);
  g_autoptr (NfImage) image = nf_image_cache_load (import->project->cache, sheet, error);
  g_autoptr (NfImage) whole = NULL;
  g_autoptr (NfImageSource) source = NULL;
  NfSlice slice = *settings;

  if (image == NULL)
    return FALSE;
  if (!nf_frame_check (frame, image, error))
    return nf_fail_in_slice (error, name);
  if (nf_import_skip_empty (import, name, frame->trim))
    return TRUE;
  slice.rect = is_plain ? frame->rect : (NfRect){ 0 };
  if (is_plain)
    return nf_import_add (import, name, sheet, &slice, borders, error);

  source = nf_image_source_ref (sheet);
  nf_image_source_derive (&source, NF_SOURCE_FRAME, frame);
  if (nf_import_count_rebuilt (import, frame, error))
    whole = nf_image_cache_load (import->project->cache, source, error);
  if (whole == NULL)
    return nf_fail_in_slice (error, name);
  return nf_import_add (import, name, source, &slice, borders, error);
}

void
nf_atlas_note_region (NfImport *import, NfSpan name, NfRegion region)
{
  const GPtrArray *slices = import->project->state->slices;

  /* An empty frame makes no slice. */
  if (import->regions == NULL || import->regions->len == slices->len)
    return;
  region.name = nf_span_dup (name);
  region.slice = slices->pdata[slices->len - 1];
  g_array_append_val (import->regions, region);
}

static gboolean
claim_name (GHashTable *taken, const char *name, int index)
{
  return g_hash_table_add (taken, g_strdup_printf ("%d %s", index, name));
}

GPtrArray *
nf_atlas_map_names (const NfExport *export, const NfNameStyle *style, int *indices)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *names = nf_export_map_names (export, style);

  for (guint i = 0; style->reserved != NULL && style->reserved[i] != NULL; i++)
    claim_name (taken, style->reserved[i], -1);
  for (guint i = 0; i < names->len; i++)
    claim_name (taken, names->pdata[i], -1);
  for (guint i = 0; i < names->len; i++)
    {
      const NfExportSlice *slice = nf_export_slice (export, i);
      const gboolean is_kept =
        slice->origin_name != NULL && claim_name (taken, slice->origin_name, slice->origin_index);

      if (indices != NULL)
        indices[i] = is_kept ? slice->origin_index : -1;
      if (!is_kept)
        continue;
      g_free (names->pdata[i]);
      names->pdata[i] = g_strdup (slice->origin_name);
    }
  return names;
}
