#include "config.h"

#include "app/inspector/inspector.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "app/controls/wording.h"
#include "app/inspector/findings-panel.h"
#include "app/inspector/guide-section.h"
#include "app/inspector/number-grid.h"
#include "app/inspector/piece-diagram.h"
#include "app/inspector/scale-field.h"
#include "app/inspector/widget-chooser.h"
#include "doc/editing/edit-list.h"

struct _NfInspector
{
  NfPanel parent_instance;

  GtkWidget *settings;
  GtkEditable *name;
  GtkLabel *name_error;
  GtkLabel *count;
  GtkCheckButton *is_icon;
  GtkWidget *slicing;
  GtkWidget *pins;
  GtkExpander *image_expander;
  GtkLabel *image_name;
  GtkBox *frame_row;
  NfNumberGrid *rect;

  GtkSpinButton *frame;
  NfSliceEntry *named; /* whose name the entry was given */
  NfMode mode;
};

G_DEFINE_FINAL_TYPE (NfInspector, nf_inspector, NF_TYPE_PANEL)

static void
clear_name_error (NfInspector *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->name_error), FALSE);
}

static void
commit_name (NfInspector *self)
{
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;

  if (self->named == NULL || g_str_equal (gtk_editable_get_text (self->name), self->named->name))
    return;
  name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  if (nf_edit_rename (nf_panel_get_document (self), self->named->id, name, &error))
    return;
  gtk_editable_set_text (self->name, self->named->name);
  gtk_label_set_text (self->name_error, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->name_error), TRUE);
}

/* After Return the canvas gets the focus, so that single-key shortcuts work. */
static void
on_name_activated (NfInspector *self)
{
  commit_name (self);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->name_error)))
    nf_widget_yield_focus (self->name);
}

/* Aseprite counts frames from 1, and documents from 0. */
static void
on_frame_changed (NfInspector *self)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);

  if (current.slice != NULL && !nf_spin_holds (self->frame, current.slice->source->frame + 1))
    nf_edit_set_frame (nf_panel_get_document (self),
                       gtk_spin_button_get_value_as_int (self->frame) - 1);
}

/* A collapsed panel gets its workspace when it is first shown, so that the window opens sooner. */
static void
set_up_panel (NfPanel *panel, GParamSpec *pspec, GtkWidget *expander)
{
  g_object_set (panel, "workspace",
                nf_panel_get_workspace (gtk_widget_get_ancestor (expander, NF_TYPE_INSPECTOR)),
                NULL);
}

static void
update_name (NfInspector *self, const NfSliceEntry *slice)
{
  const guint count = nf_selection_count (nf_document_get_selection (nf_panel_get_document (self)));
  g_autoptr (NfSliceEntry) old = self->named;

  self->named = nf_slice_entry_ref (slice);
  if (old == NULL || old->id != slice->id || old->name != slice->name)
    gtk_editable_set_text (self->name, slice->name);
  gtk_widget_set_visible (GTK_WIDGET (self->name), count == 1);
  gtk_widget_set_visible (GTK_WIDGET (self->count), count > 1);
  nf_label_update (self->count, ngettext ("Editing %u slice", "Editing %u slices", count), count);
}

static void
update_icon (NfInspector *self, const NfSliceEntry *slice)
{
  const guint n_selected =
    nf_selection_count (nf_document_get_selection (nf_panel_get_document (self)));
  const guint n_icons = nf_workspace_count_selected_icons (nf_panel_get_workspace (self));

  gtk_check_button_set_inconsistent (self->is_icon, n_icons > 0 && n_icons < n_selected);
  nf_widget_show_or_hide (self->slicing, !slice->plain);
  nf_widget_show_or_hide (self->pins, !slice->plain);
}

static void
update_image (NfInspector *self, const NfImageSource *source)
{
  const int n_frames =
    MAX (nf_watcher_count_frames (nf_workspace_get_watcher (nf_panel_get_workspace (self)), source),
         source->frame + 1);
  const char *path = nf_image_source_get_base (source)->path;
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *place = path != NULL ? nf_abbreviate_path (path) : NULL;

  if (source->kind == NF_SOURCE_TILES)
    nf_label_update (self->image_name,
                     ngettext ("Joined from %u tile", "Joined from %u tiles", source->n_parts),
                     source->n_parts);
  else
    gtk_label_set_text (self->image_name, name != NULL ? name : _ ("Not saved yet"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->image_name), place);
  if (n_frames > 1 && !gtk_widget_get_visible (GTK_WIDGET (self->frame_row)))
    gtk_expander_set_expanded (self->image_expander, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->frame_row), n_frames > 1);
  /* Setting the range alone could clamp the old value, which would count as an edit. */
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->frame), source->frame + 1, 1,
                            n_frames, 1, 10, 0);
}

static void
nf_inspector_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfInspector *self = NF_INSPECTOR (panel);
  const NfMode mode = nf_panel_get_options (self)->mode;

  gtk_widget_set_visible (self->settings, current->slice != NULL);
  if (current->slice == NULL)
    {
      g_clear_pointer (&self->named, nf_slice_entry_unref);
      gtk_editable_set_text (self->name, "");
      return;
    }
  update_name (self, current->slice);
  update_icon (self, current->slice);
  if (mode != self->mode && mode == NF_MODE_RECT)
    gtk_expander_set_expanded (self->image_expander, TRUE);
  self->mode = mode;
  if (changes & (NF_CHANGE_LIST | NF_CHANGE_SELECTION | NF_CHANGE_ART))
    update_image (self, current->slice->source);
}

static void
nf_inspector_setup (NfPanel *panel)
{
  NfInspector *self = NF_INSPECTOR (panel);

  self->frame = nf_spin_new (nf_panel_get_document (self), C_ ("animation", "Frame"), 1, 1);
  g_signal_connect_object (self->frame, "value-changed", G_CALLBACK (on_frame_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->frame_row, GTK_WIDGET (self->frame));
}

gboolean
nf_inspector_has_name_error (NfInspector *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->name_error));
}

void
nf_inspector_focus_name (NfInspector *self)
{
  nf_document_select (nf_panel_get_document (self),
                      nf_document_get_selection (nf_panel_get_document (self))->current);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static GtkSizeRequestMode
nf_inspector_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* It asks for no more than it must have, so that a long message never widens it. */
static void
nf_inspector_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, NULL,
                      NULL, NULL);
  *natural = *minimum;
}

static void
nf_inspector_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
}

static void
nf_inspector_dispose (GObject *object)
{
  g_clear_pointer (&NF_INSPECTOR (object)->named, nf_slice_entry_unref);

  G_OBJECT_CLASS (nf_inspector_parent_class)->dispose (object);
}

static void
nf_inspector_class_init (NfInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_PANEL_CLASS (klass)->setup = nf_inspector_setup;
  NF_PANEL_CLASS (klass)->update = nf_inspector_update;
  G_OBJECT_CLASS (klass)->dispose = nf_inspector_dispose;
  widget_class->get_request_mode = nf_inspector_get_request_mode;
  widget_class->measure = nf_inspector_measure;
  widget_class->size_allocate = nf_inspector_size_allocate;

  g_type_ensure (NF_TYPE_FINDINGS_PANEL);
  g_type_ensure (NF_TYPE_NUMBER_GRID);
  g_type_ensure (NF_TYPE_GUIDE_SECTION);
  g_type_ensure (NF_TYPE_PIECE_DIAGRAM);
  g_type_ensure (NF_TYPE_SCALE_FIELD);
  g_type_ensure (NF_TYPE_WIDGET_CHOOSER);
  nf_panel_class_set_template (klass, RESOURCE_PATH "/inspector/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, NfInspector, settings);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, name);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, name_error);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, count);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, is_icon);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, slicing);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, pins);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, image_expander);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, image_name);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, frame_row);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, rect);
  gtk_widget_class_bind_template_callback (widget_class, set_up_panel);
  gtk_widget_class_bind_template_callback (widget_class, clear_name_error);
  gtk_widget_class_bind_template_callback (widget_class, commit_name);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
}

static void
nf_inspector_init (NfInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  nf_number_grid_set_mode (self->rect, NF_MODE_RECT);
}
