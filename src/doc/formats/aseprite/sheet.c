/* The JSON that Aseprite exports with a sheet, where it lists slices. Without them it is a plain
 * TexturePacker atlas, and is read as one. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"
#include "doc/formats/aseprite/merged.h"
#include "doc/formats/aseprite/slices.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/interface/format.h"

static const cJSON *
get_slices (const NfInput *input)
{
  return nf_json_get (nf_json_get (input->json, "meta"), "slices");
}

static gboolean
recognize (const NfInput *input)
{
  return cJSON_IsArray (get_slices (input)) && get_slices (input)->child != NULL;
}

static gboolean
read_key (const cJSON *object, NfAseSlice *slice, GError **error)
{
  const cJSON *bounds = nf_json_require (object, "bounds", error);
  const cJSON *frame = nf_json_get (object, "frame");
  const cJSON *center = nf_json_get (object, "center");
  NfAseKey key = { 0 };

  if (bounds == NULL || !nf_json_to_rect (bounds, &key.bounds, error) ||
      (frame != NULL && !nf_json_to_int (frame, 0, G_MAXUINT16, &key.frame, error)) ||
      (center != NULL && !nf_json_to_rect (center, &key.center, error)))
    return FALSE;
  slice->has_pivot |= nf_json_get (object, "pivot") != NULL;
  nf_ase_slice_add_key (slice, &key);
  return TRUE;
}

static gboolean
read_slice (const cJSON *object, NfAseSlice *slice, GError **error)
{
  const cJSON *keys = nf_json_get (object, "keys");
  const cJSON *key;

  if (!nf_json_expect_object (object, error) ||
      (keys != NULL && !nf_json_expect_array (keys, error)))
    return FALSE;
  slice->has_user_data =
    nf_json_get (object, "data") != NULL || nf_json_get (object, "properties") != NULL;
  cJSON_ArrayForEach (key, keys)
    if (!read_key (key, slice, error))
      return FALSE;
  return TRUE;
}

/* The part of `canvas` within `bounds`, as a frame of its own. What was trimmed from the canvas,
 * or lies outside it, is trimmed from that frame. */
static NfFrame
cut_frame (const NfFrame *canvas, NfRect bounds)
{
  const NfRect kept = { canvas->trim.x, canvas->trim.y, canvas->rect.w, canvas->rect.h };
  const NfRect part = nf_rect_intersect (kept, bounds);

  return (NfFrame){
    .rect = { canvas->rect.x + part.x - kept.x, canvas->rect.y + part.y - kept.y, part.w, part.h },
    .trim = { part.x - bounds.x, part.y - bounds.y, bounds.w, bounds.h },
  };
}

typedef struct
{
  const NfImageSource *sheet;
  const GArray *frames;
  GHashTable *used; /* the set of the frames' numbers */
  NfAsePlacer placer;
} Reader;

static gboolean
add_slice (NfImport *import, Reader *reader, const cJSON *object, GError **error)
{
  const char *written = cJSON_GetStringValue (nf_json_get (object, "name"));
  g_autofree char *name = g_strdup (written != NULL ? written : "");
  NfAseSlice slice = { name };
  NfSlice settings = { 0 };
  NfBorders borders;
  NfFrame frame;
  guint number;

  if (!read_slice (object, &slice, error))
    return nf_fail_in_slice (error, name);
  borders = nf_ase_slice_convert (&slice, import, &settings);
  number = nf_ase_placer_find_frame (&reader->placer, &slice);
  number = MIN (number, reader->frames->len - 1);
  if (reader->placer.is_guess)
    nf_import_correct (
      import, name, _ ("the sheet joins several files, and the file of these slices is a guess"));
  g_hash_table_add (reader->used, GUINT_TO_POINTER (number));
  frame = cut_frame (&g_array_index (reader->frames, NfFrame, number), settings.rect);
  return nf_atlas_add (import, name, reader->sheet, &frame, &settings, borders, error);
}

static gboolean
differ_only_in_numbers (const char *a, const char *b)
{
  for (;; a++, b++)
    {
      a += strspn (a, G_CSET_DIGITS);
      b += strspn (b, G_CSET_DIGITS);
      if (*a != *b || *a == '\0')
        return *a == *b;
    }
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return nf_compare_names ((*(const cJSON *const *) a)->string,
                           (*(const cJSON *const *) b)->string);
}

/* A tool that sorts JSON keys puts frame 10 before frame 2, so numbered keys give the order. */
static GPtrArray *
list_frames (const cJSON *list)
{
  GPtrArray *objects = g_ptr_array_new ();
  gboolean is_numbered = cJSON_IsObject (list);
  cJSON *object;

  cJSON_ArrayForEach (object, list)
    {
      g_ptr_array_add (objects, object);
      is_numbered = is_numbered && differ_only_in_numbers (list->child->string, object->string);
    }
  if (is_numbered)
    g_ptr_array_sort (objects, compare_keys);
  return objects;
}

static gboolean
read_frames (const cJSON *root, GArray *frames, GArray *parts, GError **error)
{
  g_autoptr (GPtrArray) objects = list_frames (nf_json_get (root, "frames"));

  for (guint i = 0; i < objects->len; i++)
    {
      const cJSON *object = objects->pdata[i];
      NfFrame frame;

      if (!nf_frame_from_json (object, &frame, error))
        {
          /* Translators: this comes before the cause of an error. */
          g_prefix_error (error, _ ("frame %u: "), frames->len);
          return FALSE;
        }
      g_array_append_val (frames, frame);
      nf_ase_parts_add_frame (parts,
                              object->string != NULL
                                ? object->string
                                : cJSON_GetStringValue (nf_json_get (object, "filename")),
                              &frame);
    }
  return frames->len > 0 || nf_fail (error, NF_ERROR_INVALID, _ ("“%s” is missing"), "frames");
}

static gboolean
read_sheet (NfImport *import, GError **error)
{
  const cJSON *root = import->input->json;
  const cJSON *image = nf_json_get (nf_json_get (root, "meta"), "image");
  const cJSON *slices = get_slices (import->input);
  g_autoptr (NfImageSource) sheet =
    nf_atlas_find_sheet (import, cJSON_GetStringValue (image), TRUE);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (NfFrame));
  g_autoptr (GArray) parts = nf_ase_parts_new ();
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  Reader reader = { sheet, frames, used, { parts, cJSON_GetArraySize (slices) } };
  const cJSON *object;

  if (!nf_check_slice_count (cJSON_GetArraySize (slices), error) ||
      !read_frames (root, frames, parts, error))
    return FALSE;
  cJSON_ArrayForEach (object, slices)
    if (!add_slice (import, &reader, object, error))
      return FALSE;
  nf_ase_note_frames (import, g_hash_table_size (used), frames->len);
  return TRUE;
}

const NfFormat nf_format_aseprite_sheet = {
  .id = "aseprite-sheet",
  .title = N_ ("Aseprite sheet"),
  .suffixes = { ".json" },
  .syntax = NF_SYNTAX_JSON,
  .recognize = recognize,
  .read = read_sheet,
};
