/* Commands that turn loose slices into a kit: naming, joining, and widgets. */

#include <glib/gi18n.h>

#include "app/commands/actions.h"
#include "app/controls/widget-titles.h"
#include "app/dialogs/rename-dialog.h"
#include "doc/editing/edit-tidy.h"
#include "doc/editing/edit-widgets.h"
#include "doc/widgets/looks.h"

static guint
count_selected (NfDocument *document)
{
  return nf_selection_count (nf_document_get_selection (document));
}

static void
rename_slices (NfWindow *window, int distance)
{
  NfInspector *inspector = nf_editor_get_inspector (nf_window_get_editor (window));

  if (distance != 0 && !nf_inspector_has_name_error (inspector))
    nf_slice_model_step (nf_workspace_get_slice_model (nf_window_get_workspace (window)), distance);
  if (count_selected (nf_window_get_document (window)) > 1)
    nf_rename_dialog_show (window);
  else
    nf_inspector_focus_name (inspector);
}

static gboolean
can_merge (NfDocument *document)
{
  return count_selected (document) > 1;
}

static void
merge (NfWindow *window, int unused)
{
  g_autoptr (GError) error = NULL;

  if (!nf_edit_merge (nf_window_get_document (window), &error))
    nf_window_toast (window, "%s", error->message);
}

static gboolean
can_join (NfDocument *document)
{
  return count_selected (document) == 3 || count_selected (document) == NF_PIECE_COUNT;
}

static void
join_tiles (NfWindow *window, int unused)
{
  g_autoptr (GError) error = NULL;

  if (!nf_edit_join_selected (nf_window_get_document (window), &error))
    nf_window_toast (window, "%s", error->message);
}

static void
make_widget (NfWindow *window, int kind)
{
  NfDocument *document = nf_window_get_document (window);
  const guint index = nf_edit_make_widget (document, kind);
  g_autofree char *title =
    nf_widget_describe (nf_document_get_project (document)->state->widgets->pdata[index]);

  /* Translators: this is a kind of widget and its name, as in: Made: Button “ok”. */
  g_object_set (nf_window_toast (window, _ ("Made: %s"), title), "button-label", _ ("_Undo"),
                "action-name", "win.undo", NULL);
}

static void
make_suggested (NfWindow *window, int unused)
{
  NfDocument *document = nf_window_get_document (window);
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  g_autoptr (GPtrArray) states =
    nf_suggest_states (nf_document_get_project (document), current.slice);
  g_autoptr (NfSelection) selection = nf_selection_new (current.slice->id);

  for (guint i = 0; states != NULL && i < states->len; i++)
    nf_selection_add (selection, nf_slices_at (states, i)->id);
  nf_document_set_selection (document, selection);
  make_widget (window, NF_WIDGET_BUTTON);
}

static const NfWidgetEntry *
get_widget (NfDocument *document)
{
  const int index = nf_document_find_selected_widget (document);

  return index >= 0 ? nf_document_get_project (document)->state->widgets->pdata[index] : NULL;
}

static gboolean
has_widget (NfDocument *document)
{
  return get_widget (document) != NULL;
}

static void
ungroup (NfDocument *document)
{
  nf_edit_delete_widget (document, nf_document_find_selected_widget (document));
}

static gboolean
is_variation (NfDocument *document)
{
  const NfWidgetEntry *widget = get_widget (document);

  return widget != NULL &&
         widget !=
           nf_widgets_find_kind (nf_document_get_project (document)->state->widgets, widget->kind);
}

static void
make_default (NfDocument *document)
{
  nf_edit_make_default (document, nf_document_find_selected_widget (document));
}

static gboolean
can_turn (NfDocument *document)
{
  return has_widget (document) && (nf_widget_parts (get_widget (document)->kind) & NF_PART (TRACK));
}

static int
get_vertical (NfWindow *window)
{
  const NfWidgetEntry *widget = get_widget (nf_window_get_document (window));

  return widget != NULL && widget->vertical;
}

static void
set_vertical (NfWindow *window, int vertical)
{
  NfDocument *document = nf_window_get_document (window);

  nf_edit_set_vertical (document, nf_document_find_selected_widget (document), vertical);
}

static gboolean
has_states (NfDocument *document)
{
  return has_widget (document) &&
         (nf_widget_entry_get_parts (get_widget (document)) & (NF_STATE_PARTS | NF_PART (ON)));
}

static int
get_sharing (NfWindow *window)
{
  const NfWidgetEntry *widget = get_widget (nf_window_get_document (window));

  return widget != NULL && !widget->separate;
}

static void
set_sharing (NfWindow *window, int sharing)
{
  NfDocument *document = nf_window_get_document (window);

  nf_edit_set_separate (document, nf_document_find_selected_widget (document), !sharing);
}

const NfAction nf_kit_actions[] = {
  { "slice-grid", NF_NEEDS_DOCUMENT, .property = "shows-slice-grid" },
  { "rename", NF_NEEDS_SLICE, rename_slices },
  { "rename-next", NF_NEEDS_SLICE, rename_slices, .value = 1 },
  { "merge", NF_NEEDS_SLICE, merge, .is_possible = can_merge },
  { "join-tiles", NF_NEEDS_IMAGE, join_tiles, .is_possible = can_join },
  { "make-widget", NF_NEEDS_SLICE, make_widget, .keywords = nf_widget_kind_keywords },
  { "make-suggested", NF_NEEDS_DRAWABLE, make_suggested },
  { "ungroup", NF_NEEDS_SLICE, .edit = ungroup, .is_possible = has_widget },
  { "make-default", NF_NEEDS_SLICE, .edit = make_default, .is_possible = is_variation },
  { "vertical", NF_NEEDS_SLICE, set_vertical, get_vertical, .is_possible = can_turn },
  { "share-guides", NF_NEEDS_SLICE, set_sharing, get_sharing, .is_possible = has_states },
  { NULL },
};
