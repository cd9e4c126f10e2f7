#include "doc/editing/document.h"

#include "doc/base/text.h"
#include "doc/editing/history.h"
#include "doc/editing/saved-files.h"
#include "doc/model/slice-ops.h"

struct _NfDocument
{
  GObject parent_instance;

  NfProject *project;
  NfSelection *selection;
  GHashTable *indices; /* see nf_slices_index */

  NfState *saved;          /* what there is no need to save, or NULL */
  gboolean has_stale_file; /* its file is gone, or lacks something that was no edit */
  NfHistory *history;
  NfSnapshot gesture;   /* where the present gesture began; empty outside one */
  NfSnapshot announced; /* what listeners last heard of */
};

G_DEFINE_FINAL_TYPE (NfDocument, nf_document, G_TYPE_OBJECT)

static guint changed_signal;

static NfSnapshot
get_present (NfDocument *self)
{
  return (NfSnapshot){ self->project->state, self->selection };
}

static NfChange
compare_slices (const GPtrArray *before, const GPtrArray *after)
{
  const NfChange everything = NF_CHANGE_SETTINGS | NF_CHANGE_RECTS | NF_CHANGE_LIST;
  NfChange change = 0;

  if (before == after)
    return 0;
  if (before->len != after->len)
    return everything;
  for (guint i = 0; i < after->len; i++)
    {
      const NfSliceEntry *a = before->pdata[i];
      const NfSliceEntry *b = after->pdata[i];

      if (a == b)
        continue;
      if (a->id != b->id || a->name != b->name || a->source != b->source)
        return everything;
      change |= NF_CHANGE_SETTINGS;
      change |= nf_rect_equal (a->settings.rect, b->settings.rect) ? 0 : NF_CHANGE_RECTS;
    }
  return change;
}

static void
index_slices (NfDocument *self)
{
  g_clear_pointer (&self->indices, g_hash_table_unref);
  self->indices = nf_slices_index (self->project->state->slices);
}

/* What is left of `wanted`, or else the slice at `fallback`. */
static NfSelection *
make_selection_valid (NfDocument *self, const NfSelection *wanted, int fallback)
{
  const GPtrArray *slices = self->project->state->slices;
  NfSelection *valid =
    nf_selection_new (nf_document_find (self, wanted->current) >= 0 ? wanted->current : 0);

  for (guint i = 0; i < slices->len; i++)
    if (nf_selection_contains (wanted, nf_slices_at (slices, i)->id))
      nf_selection_add (valid, nf_slices_at (slices, i)->id);
  if (valid->current == 0 && slices->len > 0)
    nf_selection_add (valid, nf_slices_at (slices, CLAMP (fallback, 0, (int) slices->len - 1))->id);
  return valid;
}

/* It emits nothing, and leaves the exports as they are. */
static void
set_present (NfDocument *self, NfSnapshot snapshot)
{
  const NfState *now = self->project->state;
  const int old_index = nf_document_find (self, self->selection->current);
  const gboolean is_new_list =
    compare_slices (now->slices, snapshot.state->slices) & NF_CHANGE_LIST;
  g_autoptr (NfSelection) old = self->selection;

  nf_state_replace (&self->project->state,
                    nf_state_with_exports (snapshot.state, now->exports, now->auto_export));
  if (is_new_list)
    index_slices (self);
  self->selection = is_new_list || snapshot.selection != old
                      ? make_selection_valid (self, snapshot.selection, old_index)
                      : nf_selection_ref (old);
}

void
nf_document_announce (NfDocument *self, NfChange change)
{
  change |= compare_slices (self->announced.state->slices, self->project->state->slices);
  if (!nf_state_same_skin (self->announced.state, self->project->state))
    change |= NF_CHANGE_WIDGETS;
  if (!nf_selection_equal (self->announced.selection, self->selection))
    change |= NF_CHANGE_SELECTION;
  nf_snapshot_set (&self->announced, get_present (self));
  if (change != 0)
    g_signal_emit (self, changed_signal, 0, change);
}

/* The list starts with the first widget. */
static guint
find_first_listed (const NfState *state)
{
  const NfWidgetEntry *widget = state->widgets->len > 0 ? state->widgets->pdata[0] : NULL;

  return widget != NULL ? widget->parts[nf_widget_kind_get_base (widget->kind)] : 0;
}

NfDocument *
nf_document_new (NfProject *project)
{
  NfDocument *self = g_object_new (NF_TYPE_DOCUMENT, NULL);
  g_autoptr (NfSelection) first = nf_selection_new (find_first_listed (project->state));

  self->project = project;
  self->saved = nf_state_ref (project->state);
  index_slices (self);
  self->selection = make_selection_valid (self, first, 0);
  nf_snapshot_set (&self->announced, get_present (self));
  return self;
}

const NfProject *
nf_document_get_project (NfDocument *self)
{
  return self->project;
}

const GPtrArray *
nf_document_get_slices (NfDocument *self)
{
  return self->project->state->slices;
}

int
nf_document_find (NfDocument *self, guint id)
{
  return nf_slices_look_up (self->indices, id);
}

GHashTable *
nf_document_get_indices (NfDocument *self)
{
  return self->indices;
}

void
nf_resolved_clear (NfResolved *self)
{
  g_clear_pointer (&self->slice, nf_slice_entry_unref);
  g_clear_pointer (&self->image, nf_image_unref);
  g_clear_error (&self->problem);
}

NfResolved
nf_document_resolve (NfDocument *self, guint id)
{
  const int index = nf_document_find (self, id);
  NfResolved resolved = { 0 };

  if (index < 0)
    return resolved;
  resolved.slice = nf_slice_entry_ref (self->project->state->slices->pdata[index]);
  resolved.image =
    nf_image_cache_peek (self->project->cache, resolved.slice->source, &resolved.problem);
  resolved.settings = nf_slice_entry_settings (resolved.slice, resolved.image);
  if (resolved.image != NULL)
    nf_slice_entry_validate (resolved.slice, resolved.image, &resolved.problem);
  return resolved;
}

NfResolved
nf_document_resolve_current (NfDocument *self)
{
  return nf_document_resolve (self, self->selection->current);
}

const NfSelection *
nf_document_get_selection (NfDocument *self)
{
  return self->selection;
}

gboolean
nf_document_is_selected (NfDocument *self, const NfSliceEntry *slice)
{
  return nf_selection_contains (self->selection, slice->id);
}

void
nf_document_set_selection (NfDocument *self, const NfSelection *selection)
{
  set_present (self, (NfSnapshot){ self->project->state, (NfSelection *) selection });
  nf_document_announce (self, 0);
}

void
nf_document_select (NfDocument *self, guint id)
{
  g_autoptr (NfSelection) selection = nf_selection_new (id);

  nf_document_set_selection (self, selection);
}

void
nf_document_toggle_selected (NfDocument *self, guint id)
{
  const gboolean adding = !nf_selection_contains (self->selection, id);
  const guint kept = self->selection->current != id ? self->selection->current : 0;
  g_autoptr (NfSelection) selection = nf_selection_new (adding ? id : kept);

  for (guint i = 0; i < self->project->state->slices->len; i++)
    {
      const guint other = nf_slices_at (self->project->state->slices, i)->id;

      if (other != id && nf_selection_contains (self->selection, other))
        nf_selection_add (selection, other);
    }
  nf_document_set_selection (self, selection);
}

gboolean
nf_document_is_in_gesture (NfDocument *self)
{
  return self->gesture.state != NULL;
}

void
nf_document_begin_gesture (NfDocument *self)
{
  if (!nf_document_is_in_gesture (self))
    nf_snapshot_set (&self->gesture, get_present (self));
}

static gboolean
gesture_has_edits (NfDocument *self)
{
  const NfState *now = self->project->state;
  g_autoptr (NfState) start =
    nf_state_with_exports (self->gesture.state, now->exports, now->auto_export);

  return !nf_state_equal (start, now);
}

void
nf_document_commit_gesture (NfDocument *self)
{
  if (!nf_document_is_in_gesture (self))
    return;
  if (gesture_has_edits (self))
    nf_history_push (self->history, self->gesture, get_present (self));
  nf_snapshot_clear (&self->gesture);
  nf_document_announce (self, NF_CHANGE_FILE);
}

void
nf_document_rewind_gesture (NfDocument *self)
{
  if (nf_document_is_in_gesture (self))
    set_present (self, self->gesture);
}

void
nf_document_cancel_gesture (NfDocument *self)
{
  nf_document_rewind_gesture (self);
  nf_document_commit_gesture (self);
}

void
nf_document_set_state (NfDocument *self, NfState *state, const NfSelection *selection)
{
  const gboolean in_gesture = nf_document_is_in_gesture (self);
  g_autoptr (NfState) owned = state;

  nf_document_begin_gesture (self);
  set_present (
    self, (NfSnapshot){ owned, selection != NULL ? (NfSelection *) selection : self->selection });
  if (in_gesture)
    nf_document_announce (self, 0);
  else
    nf_document_commit_gesture (self);
}

void
nf_document_set_slices (NfDocument *self, GPtrArray *slices, const NfSelection *selection)
{
  const NfState *now = self->project->state;
  NfState *state = nf_state_with_slices (now, slices);

  if (compare_slices (now->slices, slices) & NF_CHANGE_LIST)
    nf_state_replace (&state,
                      nf_state_with_widgets (state, nf_widgets_prune (now->widgets, slices)));
  nf_document_set_state (self, state, selection);
}

gboolean
nf_document_can_undo (NfDocument *self)
{
  return nf_history_can_undo (self->history) ||
         (nf_document_is_in_gesture (self) && gesture_has_edits (self));
}

gboolean
nf_document_can_redo (NfDocument *self)
{
  return nf_history_can_redo (self->history);
}

void
nf_document_undo (NfDocument *self)
{
  nf_document_commit_gesture (self);
  if (nf_history_can_undo (self->history))
    set_present (self, nf_history_undo (self->history));
  nf_document_announce (self, NF_CHANGE_FILE);
}

void
nf_document_redo (NfDocument *self)
{
  nf_document_commit_gesture (self);
  if (nf_history_can_redo (self->history))
    set_present (self, nf_history_redo (self->history));
  nf_document_announce (self, NF_CHANGE_FILE);
}

static void
set_exports (NfDocument *self, GPtrArray *exports, gboolean auto_export)
{
  nf_state_replace (&self->project->state,
                    nf_state_with_exports (self->project->state, exports, auto_export));
  nf_document_announce (self, NF_CHANGE_FILE);
}

/* Puts `replacement`, which may be NULL, where `preset` writes. */
static void
replace_export (NfDocument *self, const NfExportPreset *preset, const NfExportPreset *replacement)
{
  const GPtrArray *old = self->project->state->exports;
  g_autoptr (GPtrArray) presets = nf_export_presets_new ();

  for (guint i = 0; i < old->len; i++)
    if (!nf_export_preset_same_place (old->pdata[i], preset))
      g_ptr_array_add (presets, nf_export_preset_ref (old->pdata[i]));
    else if (replacement != NULL)
      g_ptr_array_add (presets, nf_export_preset_ref (g_steal_pointer (&replacement)));
  if (replacement != NULL)
    g_ptr_array_add (presets, nf_export_preset_ref (replacement));
  set_exports (self, presets, self->project->state->auto_export);
}

void
nf_document_remember_export (NfDocument *self, const NfExportPreset *preset)
{
  replace_export (self, preset, preset);
}

void
nf_document_forget_export (NfDocument *self, const NfExportPreset *preset)
{
  replace_export (self, preset, NULL);
}

void
nf_document_set_auto_export (NfDocument *self, gboolean auto_export)
{
  if (self->project->state->auto_export != auto_export)
    set_exports (self, self->project->state->exports, auto_export);
}

void
nf_document_add_inputs (NfDocument *self, const NfProject *added)
{
  g_autoptr (GPtrArray) inputs = self->project->inputs;
  g_autoptr (GHashTable) losses = self->project->losses;

  self->project->inputs = nf_strings_extend (nf_strings_extend (NULL, inputs), added->inputs);
  self->project->losses =
    nf_input_losses_extend (nf_input_losses_extend (NULL, losses), added->losses);
}

gboolean
nf_document_is_modified (NfDocument *self)
{
  return self->has_stale_file || nf_document_has_edits (self);
}

void
nf_document_mark_stale_file (NfDocument *self, gboolean is_stale)
{
  self->has_stale_file = is_stale;
  nf_document_announce (self, NF_CHANGE_FILE);
}

gboolean
nf_document_has_edits (NfDocument *self)
{
  return self->saved == NULL || !nf_state_equal (self->saved, self->project->state);
}

void
nf_document_mark_unsaved (NfDocument *self)
{
  g_clear_pointer (&self->saved, nf_state_unref);
  nf_document_announce (self, NF_CHANGE_FILE);
}

static void
rewrite_present (NfDocument *self, NfStateMap map, gpointer data)
{
  nf_snapshot_rewrite (&self->gesture, map, data);
  nf_state_replace (&self->project->state, map (self->project->state, data));
  if (self->saved != NULL)
    nf_state_replace (&self->saved, map (self->saved, data));
}

void
nf_document_rewrite (NfDocument *self, NfStateMap map, gpointer data)
{
  nf_history_rewrite (self->history, map, data);
  rewrite_present (self, map, data);
}

static NfState *
append_slices (const NfState *state, gpointer added)
{
  GPtrArray *slices = nf_slices_copy (state->slices);

  g_ptr_array_extend_and_steal (slices, nf_slices_copy (added));
  return nf_state_with_slices (state, slices);
}

void
nf_document_join (NfDocument *self, GPtrArray *slices)
{
  g_autoptr (NfSelection) old = NULL;

  if (slices->len == 0)
    return;
  nf_history_extend (self->history, append_slices, slices, slices->len);
  rewrite_present (self, append_slices, slices);
  index_slices (self);
  old = self->selection;
  self->selection = make_selection_valid (self, old, 0);
}

void
nf_document_mark_saved (NfDocument *self, const NfProject *snapshot, const NfProject *saved)
{
  nf_document_use_saved_files (self, snapshot->state, saved->state);
  nf_project_set_file (self->project, saved->path, saved->contents);
  nf_state_replace (&self->saved, nf_state_ref (saved->state));
  self->has_stale_file = FALSE;
  nf_document_announce (self, NF_CHANGE_FILE);
}

void
nf_document_mark_held (NfDocument *self, const NfProject *snapshot, GHashTable *held)
{
  const GPtrArray *slices = snapshot->state->slices;
  g_autoptr (GHashTable) saved = g_hash_table_new (NULL, NULL);

  if (self->project->path != NULL || self->saved == NULL || g_hash_table_size (held) == 0)
    return;
  /* No origin records a deleted slice, the user's own widgets or the font. */
  if (slices->len < self->saved->slices->len || !nf_state_same_skin (self->saved, snapshot->state))
    return;
  for (guint i = 0; i < self->saved->slices->len; i++)
    g_hash_table_add (saved, self->saved->slices->pdata[i]);
  for (guint i = 0; i < slices->len; i++)
    if (!g_hash_table_contains (saved, slices->pdata[i]) &&
        !g_hash_table_contains (held, GUINT_TO_POINTER (nf_slices_at (slices, i)->id)))
      return;
  nf_state_replace (&self->saved,
                    nf_state_with_exports (snapshot->state, self->project->state->exports,
                                           self->project->state->auto_export));
  nf_document_announce (self, NF_CHANGE_FILE);
}

static NfState *
relocate_state (const NfState *state, gpointer data)
{
  const char *const *folders = data;

  return nf_state_relocate (state, folders[0], folders[1]);
}

void
nf_document_relocate (NfDocument *self, const char *from, const char *to)
{
  nf_document_rewrite (self, relocate_state, (const char *[]){ from, to });
  nf_project_relocate_files (self->project, from, to);
  nf_document_announce (self, NF_CHANGE_FILE);
}

static void
nf_document_finalize (GObject *object)
{
  NfDocument *self = NF_DOCUMENT (object);

  nf_project_free (self->project);
  nf_selection_unref (self->selection);
  g_hash_table_unref (self->indices);
  g_clear_pointer (&self->saved, nf_state_unref);
  nf_history_free (self->history);
  nf_snapshot_clear (&self->gesture);
  nf_snapshot_clear (&self->announced);

  G_OBJECT_CLASS (nf_document_parent_class)->finalize (object);
}

static void
nf_document_class_init (NfDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_document_finalize;

  changed_signal = g_signal_new ("changed", NF_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nf_document_init (NfDocument *self)
{
  self->history = nf_history_new ();
}
