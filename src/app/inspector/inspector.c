#include "config.h"

#include "app/inspector/inspector.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/controls/spin.h"
#include "app/controls/wording.h"
#include "app/inspector/findings-panel.h"
#include "app/inspector/number-grid.h"
#include "app/inspector/options-panel.h"
#include "app/inspector/pins-panel.h"
#include "doc/editing/edit-list.h"
#include "doc/editing/edit.h"

struct _NfInspector
{
  AdwBin parent_instance;

  GtkWidget *settings;
  GtkEditable *name;
  GtkLabel *name_error;
  GtkLabel *count;
  NfNumberGrid *borders;
  NfNumberGrid *padding;
  GtkWidget *mixed;
  GtkGrid *scale_row;
  GtkButton *adopt;
  GtkExpander *options_expander;
  NfOptionsPanel *options;
  GtkExpander *pins_expander;
  NfPinsPanel *pins;
  GtkExpander *image_expander;
  GtkLabel *image_name;
  GtkBox *frame_row;
  NfNumberGrid *rect;
  NfFindingsPanel *findings;

  GtkSpinButton *scale;
  GtkSpinButton *frame;
  NfWorkspace *workspace;
  NfSliceEntry *named; /* whose name the entry was given */
  NfMode mode;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (NfInspector, nf_inspector, ADW_TYPE_BIN)

static NfDocument *
get_document (NfInspector *self)
{
  return nf_workspace_get_document (self->workspace);
}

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
  if (nf_edit_rename (get_document (self), self->named->id, name, &error))
    return;
  gtk_editable_set_text (self->name, self->named->name);
  gtk_label_set_text (self->name_error, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->name_error), TRUE);
}

/* The next key is likelier a shortcut than more of the name. */
static void
on_name_activated (NfInspector *self)
{
  commit_name (self);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->name_error)))
    nf_widget_yield_focus (self->name);
}

static void
on_scale_changed (NfInspector *self)
{
  if (self->is_updating)
    return;
  nf_edit_set_option (get_document (self), offsetof (NfSlice, scale),
                      gtk_spin_button_get_value_as_int (self->scale));
  nf_workspace_look (self->workspace, scale, 0);
}

/* Aseprite counts frames from 1, and documents from 0. */
static void
on_frame_changed (NfInspector *self)
{
  if (!self->is_updating)
    nf_edit_set_frame (get_document (self), gtk_spin_button_get_value_as_int (self->frame) - 1);
}

/* What is folded away is made when it is first shown, so that the window opens sooner. */
static void
fill_expander (NfInspector *self, GParamSpec *pspec, GtkExpander *expander)
{
  g_signal_handlers_disconnect_by_func (expander, fill_expander, self);
  if (expander == self->options_expander)
    nf_options_panel_attach (self->options, self->workspace);
  else if (expander == self->pins_expander)
    nf_pins_panel_attach (self->pins, self->workspace);
  else
    nf_number_grid_attach (self->rect, self->workspace, NF_MODE_RECT);
}

static void
update_name (NfInspector *self, const NfSliceEntry *slice)
{
  const guint count = nf_selection_count (nf_document_get_selection (get_document (self)));
  g_autoptr (NfSliceEntry) old = self->named;

  self->named = nf_slice_entry_ref (slice);
  if (old == NULL || old->id != slice->id || old->name != slice->name)
    gtk_editable_set_text (self->name, slice->name);
  gtk_widget_set_visible (GTK_WIDGET (self->name), count == 1);
  gtk_widget_set_visible (GTK_WIDGET (self->count), count > 1);
  nf_label_update (self->count, ngettext ("Editing %u slice", "Editing %u slices", count), count);
}

static void
update_scale (NfInspector *self, const NfSlice *settings)
{
  const int tried = nf_workspace_get_scale (self->workspace);
  /* Translators: a button that adopts a scale. Keep it short. */
  g_autofree char *label = g_strdup_printf (_ ("Use %d×"), tried);

  nf_spin_update (self->scale, settings->scale);
  gtk_widget_set_visible (GTK_WIDGET (self->adopt), tried != settings->scale);
  if (g_strcmp0 (gtk_button_get_label (self->adopt), label) != 0)
    gtk_button_set_label (self->adopt, label);
}

static void
update_image (NfInspector *self, const NfImageSource *source)
{
  const int n_frames =
    MAX (nf_watcher_count_frames (nf_workspace_get_watcher (self->workspace), source),
         source->frame + 1);
  g_autofree char *name = source->path != NULL ? g_filename_display_basename (source->path) : NULL;
  g_autofree char *place = source->path != NULL ? nf_abbreviate_path (source->path) : NULL;

  gtk_label_set_text (self->image_name, name != NULL ? name : _ ("Not saved yet"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->image_name), place);
  if (n_frames > 1 && !gtk_widget_get_visible (GTK_WIDGET (self->frame_row)))
    gtk_expander_set_expanded (self->image_expander, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->frame_row), n_frames > 1);
  gtk_spin_button_set_range (self->frame, 1, n_frames);
  nf_spin_update (self->frame, source->frame + 1);
}

static void
update_sections (NfInspector *self, const NfSlice *settings)
{
  const NfMode mode = nf_workspace_get_look (self->workspace)->mode;
  const int n_pins = settings->pins.x.count + settings->pins.y.count;
  const NfFill fill = nf_slice_uniform_fill (settings);
  g_autofree char *pins =
    n_pins > 0 ? g_strdup_printf (_ ("Pins (%d)"), n_pins) : g_strdup (_ ("Pins"));

  gtk_widget_set_visible (self->mixed, fill != NF_STRETCH && fill != NF_TILE);
  if (g_strcmp0 (gtk_expander_get_label (self->pins_expander), pins) != 0)
    gtk_label_set_text (GTK_LABEL (gtk_expander_get_label_widget (self->pins_expander)), pins);
  if (mode != self->mode && (mode == NF_MODE_PINS || mode == NF_MODE_RECT))
    gtk_expander_set_expanded (mode == NF_MODE_PINS ? self->pins_expander : self->image_expander,
                               TRUE);
  self->mode = mode;
}

static void
on_changed (gpointer object, guint changes)
{
  NfInspector *self = object;
  g_auto (NfResolved) current = nf_document_resolve_current (get_document (self));

  gtk_widget_set_visible (self->settings, current.slice != NULL);
  if (current.slice == NULL)
    {
      g_clear_pointer (&self->named, nf_slice_entry_unref);
      gtk_editable_set_text (self->name, "");
      return;
    }
  self->is_updating = TRUE;
  update_name (self, current.slice);
  update_scale (self, &current.settings);
  update_sections (self, &current.settings);
  if (changes & (NF_CHANGE_LIST | NF_CHANGE_SELECTION | NF_CHANGE_ART))
    update_image (self, current.slice->source);
  self->is_updating = FALSE;
}

void
nf_inspector_attach (NfInspector *self, NfWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  self->scale = nf_spin_new (get_document (self), _ ("Scale"), 1, NF_MAX_SCALE);
  self->frame = nf_spin_new (get_document (self), C_ ("animation", "Frame"), 1, 1);
  g_signal_connect_object (self->scale, "value-changed", G_CALLBACK (on_scale_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->frame, "value-changed", G_CALLBACK (on_frame_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_grid_attach (self->scale_row, GTK_WIDGET (self->scale), 1, 0, 1, 1);
  gtk_box_append (self->frame_row, GTK_WIDGET (self->frame));
  gtk_widget_set_visible (GTK_WIDGET (self->frame_row), FALSE);

  nf_number_grid_attach (self->borders, workspace, NF_MODE_BORDERS);
  nf_number_grid_attach (self->padding, workspace, NF_MODE_PADDING);
  nf_findings_panel_attach (self->findings, workspace);
  nf_workspace_follow (workspace, self, on_changed);
}

void
nf_inspector_focus_name (NfInspector *self)
{
  nf_document_select (get_document (self),
                      nf_document_get_selection (get_document (self))->current);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
nf_inspector_dispose (GObject *object)
{
  NfInspector *self = NF_INSPECTOR (object);

  g_clear_pointer (&self->named, nf_slice_entry_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), NF_TYPE_INSPECTOR);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (nf_inspector_parent_class)->dispose (object);
}

static void
nf_inspector_class_init (NfInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_inspector_dispose;

  g_type_ensure (NF_TYPE_FINDINGS_PANEL);
  g_type_ensure (NF_TYPE_NUMBER_GRID);
  g_type_ensure (NF_TYPE_OPTIONS_PANEL);
  g_type_ensure (NF_TYPE_PINS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/inspector/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, NfInspector, settings);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, name);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, name_error);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, count);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, borders);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, padding);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, mixed);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, scale_row);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, adopt);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, options_expander);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, options);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, pins_expander);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, pins);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, image_expander);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, image_name);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, frame_row);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, rect);
  gtk_widget_class_bind_template_child (widget_class, NfInspector, findings);
  gtk_widget_class_bind_template_callback (widget_class, fill_expander);
  gtk_widget_class_bind_template_callback (widget_class, clear_name_error);
  gtk_widget_class_bind_template_callback (widget_class, commit_name);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
}

static void
nf_inspector_init (NfInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_accessible_name_parts (self);
}
