/* TexturePacker's JSON, as Phaser and PixiJS load it: hash, array and multi-atlas. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/texturepacker/texturepacker-write.h"

static gboolean
recognize (const NfInput *input)
{
  const cJSON *pages = nf_json_get (input->json, "textures");

  return nf_json_get (cJSON_IsArray (pages) ? pages->child : input->json, "frames") != NULL;
}

/* PixiJS has four insets, and Phaser the centre. */
static gboolean
read_borders (
  const cJSON *object, NfRect whole, NfInsets *border, NfBorders *borders, GError **error)
{
  const cJSON *insets = nf_json_get (object, "borders");
  const cJSON *center = nf_json_get (object, "scale9Borders");
  NfRect rect;

  *borders = insets != NULL || center != NULL ? NF_BORDERS_GIVEN : NF_BORDERS_UNKNOWN;
  if (insets != NULL)
    return nf_json_to_insets (insets, border, error);
  if (center == NULL)
    return TRUE;
  if (!nf_json_to_rect (center, &rect, error))
    return FALSE;
  *border = nf_borders_around (rect, whole.w, whole.h);
  return TRUE;
}

/* Packers write the centre for a sprite that was given no pivot. */
static gboolean
is_off_center (const cJSON *pivot)
{
  return pivot != NULL && !(cJSON_GetNumberValue (nf_json_get (pivot, "x")) == 0.5 &&
                            cJSON_GetNumberValue (nf_json_get (pivot, "y")) == 0.5);
}

/* The file says by how much the art was enlarged, which the slice's scale undoes. */
static float
read_scale (NfImport *import, const char *name, const cJSON *scale)
{
  const double value = cJSON_IsString (scale) ? g_ascii_strtod (scale->valuestring, NULL)
                                              : cJSON_GetNumberValue (scale);

  return scale == NULL || value == 1 ? 0
                                     : nf_import_scale (import, name, value > 0 ? 1 / value : 0);
}

static gboolean
read_frame (NfImport *import,
            const NfImageSource *sheet,
            const cJSON *about,
            const cJSON *object,
            const char *written,
            GError **error)
{
  g_autofree char *name = nf_atlas_name (written);
  NfSlice settings = { .scale = read_scale (import, name, nf_json_get (about, "scale")) };
  NfBorders borders;
  NfFrame frame;

  if (!nf_frame_from_json (object, &frame, error) ||
      !read_borders (object, frame.trim, &settings.border, &borders, error))
    return nf_fail_in_slice (error, name);
  if (is_off_center (nf_json_get (object, "pivot")) ||
      is_off_center (nf_json_get (object, "anchor")))
    nf_import_lose (import, name, _ ("pivots were left out"));
  if (!nf_atlas_add (import, name, sheet, &frame, &settings, borders, error))
    return FALSE;
  nf_atlas_note_region (
    import, nf_span_of (written),
    (NfRegion){ NULL, -1, frame, borders == NF_BORDERS_GIVEN, .object = object });
  return TRUE;
}

/* `about` is where the page's image is named. */
static gboolean
read_page (NfImport *import, const cJSON *page, const cJSON *about, GError **error)
{
  const gboolean is_alone =
    page != about || cJSON_GetArraySize (nf_json_get (import->input->json, "textures")) == 1;
  const cJSON *frames = nf_json_require (page, "frames", error);
  g_autoptr (NfImageSource) sheet =
    nf_atlas_find_sheet (import, cJSON_GetStringValue (nf_json_get (about, "image")), is_alone);
  const cJSON *object;

  if (frames == NULL || !(cJSON_IsArray (frames) || nf_json_expect_object (frames, error)) ||
      !nf_check_slice_count (cJSON_GetArraySize (frames), error))
    return FALSE;
  if (cJSON_IsTrue (nf_json_get (about, "premultipliedAlpha")))
    nf_image_source_derive (&sheet, NF_SOURCE_STRAIGHT, NULL);
  cJSON_ArrayForEach (object, frames)
    {
      const char *written =
        object->string ? object->string : nf_json_require_string (object, "filename", error);

      if (written == NULL)
        return nf_fail_in_key (error, frames->string);
      if (!read_frame (import, sheet, about, object, written, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_texturepacker (NfImport *import, GError **error)
{
  const cJSON *root = import->input->json;
  const cJSON *meta = nf_json_get (root, "meta");
  const cJSON *pages = nf_json_get (root, "textures");
  const cJSON *page;

  if (cJSON_GetArraySize (nf_json_get (meta, "related_multi_packs")) > 0)
    nf_import_lose (import, NULL,
                    _ ("the atlases in “related_multi_packs” were left out; open them too"));
  if (!cJSON_IsArray (pages))
    return read_page (import, root, meta, error);

  cJSON_ArrayForEach (page, pages)
    if (nf_json_require_string (page, "image", error) == NULL ||
        !read_page (import, page, page, error))
      return FALSE;
  return TRUE;
}

static const NfAtlasRules rules = { ".atlas.json", .turns = 1, .has_scale = TRUE,
                                    .patch = nf_texturepacker_patch };

const NfFormat nf_format_texturepacker = {
  .id = "texturepacker",
  .title = N_("TexturePacker (Phaser, PixiJS)"),
  .suffixes = { ".json" },
  .syntax = NF_SYNTAX_JSON,
  .recognize = recognize,
  .read = read_texturepacker,
  .marks_every_frame = TRUE,
  .write = nf_texturepacker_write,
  .atlas = &rules,
  .abilities = {
    .small = NF_SMALL_SHRINKS_ALL_OR_STOPS,
    .has_regions = TRUE,
    .needs_one_image = TRUE,
    .locks_height = TRUE,
    .samples_neighbors = TRUE,
  },
  .image_names = &nf_url_names,
  .is_engine = TRUE,
};
