#include "doc/formats/godot/godot-origins.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/formats/godot/godot-boxes.h"
#include "doc/formats/godot/godot-values.h"
#include "doc/model/slice-ops.h"

/* One origin that is being updated. */
typedef struct
{
  NfExport *export;
  gboolean is_godot3;
  GArray *returns;
  const char *path, *name;
  GHashTable *members; /* a name there → the index of the first slice that is tied to it */
  gboolean is_updated;
} Origin;

/* A slice and its box. Both settings are what Godot can draw, in the document's own image. */
typedef struct
{
  guint index;
  const NfGodotBox *box;
  NfSlice ours, theirs;
} Pair;

static const NfSliceEntry *
get_entry (const NfExport *export, guint index)
{
  return export->project->state->slices->pdata[index];
}

static NfGodotReturn *
get_return (const Origin *self, guint index)
{
  return &g_array_index (self->returns, NfGodotReturn, index);
}

static gboolean
is_enlarged (const NfExport *export, guint index)
{
  const float scale = export->preset->scale > 0 ? (float) export->preset->scale
                                                : nf_export_slice (export, index)->wanted.scale;

  return scale > 1 && nf_scale_is_whole (scale);
}

/* Saving a document turns embedded pixels into a file, so those are compared by content. */
static gboolean
has_same_image (NfImageCache *cache, const NfImageSource *ours, const NfImageSource *theirs)
{
  g_autoptr (NfImage) image = nf_image_cache_load (cache, ours, NULL);

  if (theirs->pixels != NULL)
    return image != NULL && nf_image_equal (image, theirs->pixels);
  return nf_image_source_equal (ours, theirs) ||
         (ours->path != NULL && theirs->path != NULL && ours->frame == theirs->frame &&
          nf_is_same_file (ours->path, theirs->path));
}

static void
add_loss (const Origin *self, guint index, const char *what)
{
  g_ptr_array_add (self->export->losses,
                   /* Translators: a key such as “padding”, a slice's name and a file's name. */
                   g_strdup_printf (_ ("the edited “%s” of “%s” cannot go back into %s"), what,
                                    get_entry (self->export, index)->name, self->name));
}

/* Adds the slice at `index` to `pairs` if its edits can go into `box`. */
static void
pair_slice (
  const Origin *self, guint index, const NfGodotBox *box, const NfSliceEntry *there, GArray *pairs)
{
  const NfExport *export = self->export;
  const NfExportSlice *slice = nf_export_slice (export, index);
  NfGodotReturn *result = get_return (self, index);
  NfSlice theirs = { 0 };
  g_autoptr (NfImage) image = nf_project_resolve (export->project, there, &theirs, NULL);
  const Pair pair = { index, box, nf_nearest_slice (export->format, &slice->wanted),
                      nf_nearest_slice (export->format, &theirs) };

  result->origin = g_strdup (self->name);
  if (box->kind == &nf_godot_sprite && !nf_godot_is_sprite (&pair.ours, slice->plain))
    {
      add_loss (self, index, "plain");
      return;
    }
  result->is_whole_file = nf_span_is (box->section->key, "resource");
  result->is_back =
    image != NULL &&
    has_same_image (export->project->cache, get_entry (export, index)->source, there->source);
  if (result->is_back)
    g_array_append_val (pairs, pair);
  else if (!result->is_whole_file)
    add_loss (self, index, "image");
}

/* A progress bar's textures share its margins, and boxes may share a CanvasTexture. */
static const NfSpanNode *
find_holder (const Pair *pair, NfPropertySet property)
{
  return property == NF_PROPERTY (FILTER) ? pair->box->texture->canvas : pair->box->section;
}

/* The first of the pairs that share `property` with `pair`, or NULL where they disagree on it. */
static const Pair *
find_first_sharer (const GArray *pairs, const Pair *pair, NfPropertySet property)
{
  const Pair *first = NULL;

  for (guint i = pairs->len; i > 0; i--)
    {
      const Pair *other = &g_array_index (pairs, Pair, i - 1);

      if (find_holder (other, property) != find_holder (pair, property))
        continue;
      if (nf_slice_compare (&other->ours, &pair->ours) & property)
        return NULL;
      first = other;
    }
  return first;
}

/* Returns whether the box then has the slice's filter. */
static gboolean
put_filter (NfTextPatch *patch, const GArray *pairs, const Pair *pair)
{
  const NfSpanNode *canvas = pair->box->texture->canvas;
  const Pair *first = canvas != NULL ? find_first_sharer (pairs, pair, NF_PROPERTY (FILTER)) : NULL;

  if (first == pair)
    nf_godot_set_filter (patch, canvas, pair->ours.filter);
  return first != NULL;
}

/* Returns whether the box then has the slice's rectangle, which must stay within its texture. */
static gboolean
put_region (const NfGodotEdit *edit, const Pair *pair)
{
  const NfRect rect = pair->ours.rect, bounds = pair->box->texture->rect;

  if (nf_rect_equal (rect, pair->box->region))
    return TRUE;
  if (edit->kind->region == NULL || !nf_rect_equal (nf_rect_intersect (rect, bounds), rect))
    return FALSE;
  nf_godot_set_region (edit, (NfRect){ rect.x - bounds.x, rect.y - bounds.y, rect.w, rect.h },
                       FALSE);
  return TRUE;
}

static void
put_back (const Origin *self, NfTextPatch *patch, const GArray *pairs, const Pair *pair)
{
  const NfGodotEdit edit = { patch, pair->box->section, pair->box->kind, self->is_godot3 };
  const NfPropertySet geometry = NF_PROPERTY (RECT) | NF_PROPERTY (BORDER);
  const NfPropertySet edited = nf_slice_compare (&pair->ours, &pair->theirs);
  NfPropertySet lost = edited & nf_godot_style_box.holds & ~edit.kind->holds;
  NfPropertySet set = edited;

  /* Padding that only follows the border is no edit of its own. */
  if (!pair->ours.has_padding)
    lost &= ~NF_PROPERTY (PADDING);
  /* Opening may have clamped the rectangle or the border, so the two go back together. */
  if ((edited & geometry) && put_region (&edit, pair))
    set |= geometry;
  else
    lost |= edited & NF_PROPERTY (RECT);
  if (edit.kind->textures[1] != NULL && (set & NF_PROPERTY (BORDER)))
    {
      const Pair *first = find_first_sharer (pairs, pair, NF_PROPERTY (BORDER));

      lost |= first == NULL ? edited & NF_PROPERTY (BORDER) : 0;
      set = first == pair ? set : 0;
    }
  nf_godot_set_settings (&edit, &pair->ours, set);
  get_return (self, pair->index)->keeps_filter =
    (edited & NF_PROPERTY (FILTER)) && !put_filter (patch, pairs, pair);
  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    if (lost & 1U << id)
      add_loss (self, pair->index, nf_properties[id].field.key);
}

static GArray *
pair_slices (const Origin *self, const GArray *boxes, GPtrArray *found)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));

  nf_slices_make_names_unique (found);
  for (guint i = 0; i < found->len; i++)
    {
      const NfSliceEntry *there = found->pdata[i];
      gpointer index = NULL;

      if (g_hash_table_lookup_extended (self->members, there->name, NULL, &index) &&
          !is_enlarged (self->export, GPOINTER_TO_UINT (index)))
        pair_slice (self, GPOINTER_TO_UINT (index), &g_array_index (boxes, NfGodotBox, i), there,
                    pairs);
    }
  return pairs;
}

/* A file that does not open is no failure here: its slices get files of their own. */
static gboolean
update_origin (NfTextPatch *patch, gpointer data, GError **error)
{
  Origin *self = data;
  const NfInput input = { .path = (char *) self->path, .text = patch->text };
  g_autofree char *stem = nf_path_stem (self->path);
  g_autoptr (NfProject) found = nf_project_new (stem, self->export->project->cache);
  NfImport import = { &input, found };
  g_autoptr (NfResources) resources = nf_resources_new (&import, self->path, patch->text, NULL);
  g_autoptr (GArray) boxes = NULL;
  g_autoptr (GArray) pairs = NULL;

  if (resources != NULL && nf_tres_is_godot3 (nf_resources_sections (resources)) == self->is_godot3)
    boxes = nf_godot_read_boxes (&import, resources, NULL);
  if (boxes == NULL)
    return TRUE;
  pairs = pair_slices (self, boxes, found->state->slices);
  for (guint i = 0; i < pairs->len; i++)
    put_back (self, patch, pairs, &g_array_index (pairs, Pair, i));
  self->is_updated = pairs->len > 0;
  return TRUE;
}

static void
add_origin (Origin *self)
{
  NfOutputFile *file = nf_export_add_patched (self->export, self->name, "\n", update_origin, self);
  GHashTableIter iter;
  gpointer index = NULL;

  g_hash_table_iter_init (&iter, self->members);
  g_hash_table_iter_next (&iter, NULL, &index);
  if (!self->is_updated)
    g_ptr_array_remove (self->export->output->files, file);
  else if (get_return (self, GPOINTER_TO_UINT (index))->is_whole_file)
    nf_export_tie_to_slice (self->export, file, GPOINTER_TO_UINT (index));
  else /* several documents may each edit their own boxes in one theme */
    file->source = g_strdup ("settings");
}

/* The members of each origin, by its path. */
static GHashTable *
group_slices (const NfExport *export)
{
  GHashTable *groups =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_hash_table_unref);

  /* Backwards, so that the first of any duplicates is the one that stays. */
  for (guint i = export->slices->len; i > 0; i--)
    {
      const NfTie *tie = get_entry (export, i - 1)->tie;

      if (tie == NULL)
        continue;
      if (!g_hash_table_contains (groups, tie->origin->path))
        g_hash_table_insert (groups, tie->origin->path, g_hash_table_new (g_str_hash, g_str_equal));
      g_hash_table_insert (g_hash_table_lookup (groups, tie->origin->path), tie->name,
                           GUINT_TO_POINTER (i - 1));
    }
  return groups;
}

static void
clear_return (gpointer data)
{
  g_free (((NfGodotReturn *) data)->origin);
}

GArray *
nf_godot_update_origins (NfExport *export, gboolean is_godot3)
{
  static const char *const suffixes[] = { ".tres", ".tscn", NULL };
  g_autoptr (GPtrArray) origins = nf_slices_origins (export->project->state->slices);
  g_autoptr (GHashTable) groups = group_slices (export);
  GArray *returns = g_array_new (FALSE, TRUE, sizeof (NfGodotReturn));

  g_array_set_clear_func (returns, clear_return);
  g_array_set_size (returns, export->slices->len);
  for (guint i = 0; !export->preset->pack && i < origins->len; i++)
    {
      const char *path = ((const NfOrigin *) origins->pdata[i])->path;
      g_autofree char *name = nf_path_has_any_suffix (path, suffixes)
                                ? nf_find_path_below (export->preset->folder, path)
                                : NULL;

      if (name != NULL)
        add_origin (
          &(Origin){ export, is_godot3, returns, path, name, g_hash_table_lookup (groups, path) });
    }
  return returns;
}
