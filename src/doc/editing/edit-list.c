#include "doc/editing/edit-list.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/editing/edit-widgets.h"

static NfSliceEntry *
clone_slice (const NfSliceEntry *model, NfNames *names)
{
  return nf_slice_entry_clone (model, nf_names_claim (names, model->name));
}

/* Takes `slices`. */
static gboolean
set_within_limit (NfDocument *document,
                  GPtrArray *slices,
                  const NfSelection *selection,
                  GError **error)
{
  g_autoptr (GPtrArray) owned = slices;

  if (!nf_check_slice_count (slices->len, error))
    return FALSE;
  nf_document_set_slices (document, g_steal_pointer (&owned), selection);
  return TRUE;
}

/* Takes `slices`, and adds to them. `ids`, if not NULL, gets the id of each copy by its model's. */
static gboolean
append (
  NfDocument *document, GPtrArray *slices, const GPtrArray *added, GHashTable *ids, GError **error)
{
  g_autoptr (NfNames) names = nf_slices_claim_names (slices);
  g_autoptr (GHashTable) places =
    g_hash_table_new (nf_slice_entry_hash_place, (GEqualFunc) nf_slice_entry_same_place);
  g_autoptr (NfSelection) selection = NULL;

  for (guint i = 0; i < slices->len; i++)
    g_hash_table_insert (places, slices->pdata[i], GUINT_TO_POINTER (i + 1));
  for (guint i = 0; i < added->len; i++)
    {
      const NfSliceEntry *model = added->pdata[i];
      const guint index = GPOINTER_TO_UINT (g_hash_table_lookup (places, model));
      NfSliceEntry *slice = index > 0 ? slices->pdata[index - 1] : NULL;

      if (slice == NULL)
        {
          slice = clone_slice (model, names);
          g_ptr_array_add (slices, slice);
        }
      else if (slice->tie == NULL && model->tie != NULL)
        {
          slice = nf_slices_unshare (slices, index - 1);
          nf_slice_entry_set_tie (slice, model->tie);
        }
      if (ids != NULL && index == 0)
        g_hash_table_insert (ids, GUINT_TO_POINTER (model->id), GUINT_TO_POINTER (slice->id));
      if (selection == NULL)
        selection = nf_selection_new (slice->id);
    }
  return set_within_limit (document, slices, selection, error);
}

void
nf_edit_add (NfDocument *document, const GPtrArray *slices)
{
  append (document, nf_slices_copy (nf_document_get_slices (document)), slices, NULL, NULL);
}

/* A widget comes where all of its slices are new. */
static GPtrArray *
append_widgets (const GPtrArray *present, const GPtrArray *added, GHashTable *ids)
{
  GPtrArray *widgets = nf_widgets_copy (present);

  for (guint i = 0; i < added->len; i++)
    {
      g_autoptr (NfWidgetEntry) widget = nf_widget_entry_copy (added->pdata[i]);
      const NfPartSet parts = nf_widget_entry_get_parts (widget);

      NF_FOR_PARTS (part, parts)
        widget->parts[part] =
          GPOINTER_TO_UINT (g_hash_table_lookup (ids, GUINT_TO_POINTER (widget->parts[part])));
      if (nf_widget_entry_get_parts (widget) == parts)
        g_ptr_array_add (widgets, g_steal_pointer (&widget));
    }
  nf_widgets_make_names_unique (widgets);
  return widgets;
}

gboolean
nf_edit_add_state (NfDocument *document, const NfState *added, GError **error)
{
  const NfProject *project = nf_document_get_project (document);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  gboolean is_added;

  nf_document_begin_gesture (document);
  is_added = append (document, nf_slices_copy (project->state->slices), added->slices, ids, error);
  if (is_added)
    nf_document_set_state (
      document,
      nf_state_with_widgets (project->state,
                             append_widgets (project->state->widgets, added->widgets, ids)),
      NULL);
  if (is_added && project->state->font.path == NULL)
    nf_edit_set_font (document, added->font.path, added->font.size);
  nf_document_commit_gesture (document);
  return is_added;
}

gboolean
nf_edit_add_sprites (NfDocument *document, const GPtrArray *sprites, GError **error)
{
  GPtrArray *slices = nf_slices_copy (nf_document_get_slices (document));
  NfSliceEntry *last = NULL;
  guint count = 0;

  for (guint i = 0; sprites->len > 0 && i < slices->len; i++)
    if (nf_image_source_equal (nf_slices_at (slices, i)->source, nf_slices_at (sprites, 0)->source))
      {
        last = slices->pdata[i];
        count++;
      }
  if (count == 1 && nf_slice_entry_is_whole (last))
    g_ptr_array_remove (slices, last);
  return append (document, slices, sprites, NULL, error);
}

gboolean
nf_edit_duplicate (NfDocument *document, GError **error)
{
  const GPtrArray *old = nf_document_get_slices (document);
  g_autoptr (NfNames) names = nf_slices_claim_names (old);
  g_autoptr (NfSelection) selection = nf_selection_new (0);
  GPtrArray *slices = nf_slices_new ();

  for (guint i = 0; i < old->len; i++)
    {
      g_ptr_array_add (slices, nf_slice_entry_ref (old->pdata[i]));
      if (nf_document_is_selected (document, old->pdata[i]))
        {
          NfSliceEntry *clone = clone_slice (old->pdata[i], names);

          nf_selection_add (selection, clone->id);
          g_ptr_array_add (slices, clone);
        }
    }
  return set_within_limit (document, slices, selection, error);
}

void
nf_edit_delete (NfDocument *document)
{
  const GPtrArray *old = nf_document_get_slices (document);
  GPtrArray *slices = nf_slices_new ();

  for (guint i = 0; i < old->len; i++)
    if (!nf_document_is_selected (document, old->pdata[i]))
      g_ptr_array_add (slices, nf_slice_entry_ref (old->pdata[i]));
  nf_document_set_slices (document, slices, NULL);
}

gboolean
nf_edit_rename (NfDocument *document, guint id, const char *name, GError **error)
{
  const int index = nf_document_find (document, id);
  const int holder = nf_slices_find_name (nf_document_get_slices (document), name);
  GPtrArray *slices;

  if (index < 0 || holder == index)
    return TRUE;
  if (*name == '\0')
    return nf_fail (error, NF_ERROR_INVALID, _ ("A slice needs a name"));
  if (holder >= 0)
    return nf_fail (error, NF_ERROR_INVALID, _ ("Another slice is called “%s”"), name);

  slices = nf_slices_copy (nf_document_get_slices (document));
  nf_slice_entry_set_name (nf_slices_unshare (slices, index), name);
  nf_document_set_slices (document, slices, NULL);
  return TRUE;
}

void
nf_edit_set_frame (NfDocument *document, int frame)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  const char *path = current.slice != NULL ? current.slice->source->path : NULL;
  g_autoptr (NfImageSource) source = path != NULL ? nf_image_source_new (path, frame) : NULL;
  GPtrArray *slices = nf_slices_copy (nf_document_get_slices (document));

  for (guint i = 0; source != NULL && i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];

      if (nf_document_is_selected (document, slice) && g_strcmp0 (slice->source->path, path) == 0 &&
          slice->source->frame != frame)
        nf_slice_entry_set_source (nf_slices_unshare (slices, i), source);
    }
  nf_document_set_slices (document, slices, NULL);
}

/* Where `file` is now, given that the first of two paths has turned up at the second. */
static char *
follow_move (const char *file, gconstpointer data)
{
  const char *const *paths = data;
  g_autofree char *old_folder = g_path_get_dirname (paths[0]);
  g_autofree char *new_folder = g_path_get_dirname (paths[1]);
  g_autofree char *folder = g_path_get_dirname (file);
  g_autofree char *name = g_path_get_basename (file);
  g_autofree char *moved = g_build_filename (new_folder, name, NULL);

  if (g_str_equal (file, paths[0]))
    return g_strdup (paths[1]);
  if (g_str_equal (folder, old_folder) && !g_file_test (file, G_FILE_TEST_EXISTS) &&
      g_file_test (moved, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&moved);
  return NULL;
}

void
nf_edit_locate (NfDocument *document, const NfImageSource *old, const char *path)
{
  const GPtrArray *slices = nf_document_get_slices (document);
  g_autoptr (GHashTable) moves = nf_image_source_table_new ((GDestroyNotify) nf_image_source_unref);
  GPtrArray *located;

  if (old->path != NULL)
    located = nf_slices_move_files (slices, follow_move, (const char *[]){ old->path, path });
  else
    {
      g_hash_table_insert (moves, nf_image_source_ref (old), nf_image_source_new (path, 0));
      located = nf_slices_move_sources (slices, moves);
    }
  nf_document_set_slices (document, located, NULL);
}

GPtrArray *
nf_edit_copy_selected (NfDocument *document)
{
  const GPtrArray *slices = nf_document_get_slices (document);
  GPtrArray *copies = nf_slices_new ();

  for (guint i = 0; i < slices->len; i++)
    if (nf_document_is_selected (document, slices->pdata[i]))
      g_ptr_array_add (copies, nf_slice_entry_copy (slices->pdata[i]));
  return copies;
}

void
nf_edit_apply_detected (NfDocument *document, const GPtrArray *detected)
{
  GPtrArray *slices = nf_slices_copy (nf_document_get_slices (document));

  for (guint i = 0; i < detected->len; i++)
    {
      const NfSliceEntry *result = detected->pdata[i];
      const int index = nf_document_find (document, result->id);
      NfSliceEntry *slice = index >= 0 ? slices->pdata[index] : NULL;

      /* The slice may have been deleted or moved while detection ran. */
      if (slice == NULL || !nf_slice_entry_same_place (slice, result))
        continue;
      slice = nf_slices_unshare (slices, index);
      nf_slice_copy_properties (&slice->settings, &result->settings,
                                NF_DETECTED_PROPERTIES | NF_PROPERTY (PADDING));
      slice->guessed = result->guessed;
      slice->plain = result->plain;
      slice->inferred =
        (slice->inferred & ~NF_PROPERTY (PADDING)) | (result->inferred & NF_PROPERTY (PADDING));
    }
  nf_edit_set_shared (document, slices);
}
