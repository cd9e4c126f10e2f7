#include "app/drawing/slice-cell.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "app/controls/widget-titles.h"
#include "app/drawing/thumbnail.h"
#include "doc/screen/proportions.h"

#define THUMBNAIL_SIZE 28
#define TILE_SIZE 38
#define INDENT 8
#define ZERO_WIDTH_SPACE "\u200b"

struct _NfSliceCell
{
  GtkBox parent_instance;

  NfWorkspace *workspace;
  GtkWidget *picture;
  GtkInscription *label;
  GtkImage *flag_icon;
  char *tooltip;
  guint id;
  NfRowKind kind;
  NfFlag flag;
};

G_DEFINE_FINAL_TYPE (NfSliceCell, nf_slice_cell, GTK_TYPE_BOX)

static const struct
{
  const char *icon, *style, *tooltip;
} flags[] = {
  [NF_FLAG_NONE] = { NULL },
  [NF_FLAG_GUESS] = { "dialog-question-symbolic", "accent", N_ ("The borders are a guess") },
  [NF_FLAG_FINDING] = { "dialog-warning-symbolic", "warning",
                        N_ ("Something would look wrong in a game") },
  [NF_FLAG_BROKEN] = { "dialog-error-symbolic", "error", N_ ("The image is missing or too small") },
};

void
nf_flag_show (NfFlag flag, GtkImage *image)
{
  gtk_widget_set_visible (GTK_WIDGET (image), flag != NF_FLAG_NONE);
  if (flag == NF_FLAG_NONE)
    return;
  gtk_image_set_from_icon_name (image, flags[flag].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ flags[flag].style, NULL });
  nf_accessible_set_label (image, _ (flags[flag].tooltip));
}

static void
show_name (NfSliceCell *self, GtkWidget *row, const char *name, const char *tooltip)
{
  g_autoptr (GString) breakable = NULL;

  if (g_strcmp0 (self->tooltip, tooltip) == 0)
    return;
  breakable = g_string_new (name);
  g_string_replace (breakable, "_", "_" ZERO_WIDTH_SPACE, 0);
  gtk_inscription_set_text (self->label, breakable->str);
  g_free (self->tooltip);
  self->tooltip = g_strdup (tooltip);
  nf_accessible_set_label (row, tooltip);
}

static void
show_heading (NfSliceCell *self, GtkWidget *row)
{
  NfDocument *document = nf_workspace_get_document (self->workspace);
  const NfWidgetEntry *widget = nf_find_owner (nf_document_get_project (document)->state, self->id);
  g_autofree char *title = widget != NULL ? nf_widget_describe (widget) : NULL;

  if (widget != NULL)
    show_name (self, row, widget->name, title);
}

static void
on_changed (gpointer object, guint changes)
{
  NfSliceCell *self = object;
  GtkWidget *row = gtk_widget_get_parent (object);
  const gboolean is_heading = self->kind == NF_ROW_HEADING;
  const NfFlag flag =
    is_heading ? NF_FLAG_NONE
               : nf_checker_get_flag (nf_workspace_get_checker (self->workspace), self->id);
  g_auto (NfResolved) resolved =
    nf_document_resolve (nf_workspace_get_document (self->workspace), self->id);

  if (row == NULL)
    return;
  nf_thumbnail_show (NF_THUMBNAIL (self->picture), resolved.image, resolved.settings.rect);

  if (is_heading)
    show_heading (self, row);
  else if (resolved.slice != NULL)
    show_name (self, row, resolved.slice->name, resolved.slice->name);
  if (flag != self->flag)
    {
      nf_flag_show (flag, self->flag_icon);
      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      flag != NF_FLAG_NONE ? _ (flags[flag].tooltip) : "", -1);
    }
  self->flag = flag;
}

static void
finish_set_up (NfSliceCell *self, NfWorkspace *workspace, GtkListItem *item)
{
  self->workspace = g_object_ref (workspace);
  nf_workspace_follow (workspace, self, on_changed);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

/* Sprites have long names that differ near the end, so a row's spare height is a second line. */
static void
set_up_row (NfWorkspace *workspace, GtkListItem *item)
{
  NfSliceCell *self = g_object_new (NF_TYPE_SLICE_CELL, "spacing", 6, NULL);
  g_autoptr (PangoAttrList) attributes = nf_attributes_without_hyphens ();

  self->picture = nf_thumbnail_new (THUMBNAIL_SIZE);
  self->label =
    g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE,
                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "min-lines", 2, "xalign", 0.0, "hexpand", TRUE,
                  "attributes", attributes, NULL);
  self->flag_icon = g_object_new (GTK_TYPE_IMAGE, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self), self->picture);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->flag_icon));
  finish_set_up (self, workspace, item);
}

/* The flag lies over the picture, so that every tile has one size. */
static void
set_up_tile (NfWorkspace *workspace, GtkListItem *item)
{
  NfSliceCell *self = g_object_new (NF_TYPE_SLICE_CELL, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "hexpand", TRUE, NULL);

  self->picture = nf_thumbnail_new (TILE_SIZE);
  self->label = g_object_new (GTK_TYPE_INSCRIPTION, "visible", FALSE, NULL);
  self->flag_icon = g_object_new (GTK_TYPE_IMAGE, "visible", FALSE, "pixel-size", 12, "halign",
                                  GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_overlay_set_child (overlay, self->picture);
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->flag_icon));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (overlay));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  finish_set_up (self, workspace, item);
}

static void
bind (GtkListItemFactory *factory, GtkListItem *item)
{
  NfSliceCell *self = NF_SLICE_CELL (gtk_list_item_get_child (item));
  const NfOutlineRow row = nf_slice_item_get_row (gtk_list_item_get_item (item));

  self->id = row.id;
  self->kind = row.kind;
  gtk_widget_set_visible (self->picture, row.kind != NF_ROW_HEADING);
  gtk_widget_set_margin_start (GTK_WIDGET (self), row.kind == NF_ROW_PART ? INDENT : 0);
  gtk_inscription_set_min_lines (self->label, row.kind == NF_ROW_HEADING ? 1 : 2);
  nf_widget_set_css_class (GTK_WIDGET (self), "group", row.kind == NF_ROW_HEADING);
  on_changed (self, 0);
}

GtkListItemFactory *
nf_slice_cell_factory_new (NfWorkspace *workspace, NfCellStyle style)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup",
                           G_CALLBACK (style == NF_CELL_ROW ? set_up_row : set_up_tile), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect (factory, "bind", G_CALLBACK (bind), NULL);
  return factory;
}

guint
nf_slice_cell_find_id (GtkWidget *widget)
{
  GtkWidget *cell = widget != NULL ? gtk_widget_get_ancestor (widget, NF_TYPE_SLICE_CELL) : NULL;

  if (cell == NULL && widget != NULL)
    cell = gtk_widget_get_first_child (widget);
  return NF_IS_SLICE_CELL (cell) ? NF_SLICE_CELL (cell)->id : 0;
}

/* Setting a tooltip's text would ask the X server where the pointer is, for each of 200 rows. */
static gboolean
nf_slice_cell_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  const NfSliceCell *self = NF_SLICE_CELL (widget);
  g_autofree char *text = g_strjoin (
    "\n", self->tooltip, self->flag != NF_FLAG_NONE ? _ (flags[self->flag].tooltip) : NULL, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return self->tooltip != NULL;
}

static void
nf_slice_cell_dispose (GObject *object)
{
  /* GTK 4.8 would leak an inscription's attributes. */
  if (gtk_widget_get_first_child (GTK_WIDGET (object)) != NULL)
    gtk_inscription_set_attributes (NF_SLICE_CELL (object)->label, NULL);
  g_clear_pointer (&NF_SLICE_CELL (object)->tooltip, g_free);
  g_clear_object (&NF_SLICE_CELL (object)->workspace);

  G_OBJECT_CLASS (nf_slice_cell_parent_class)->dispose (object);
}

static void
nf_slice_cell_class_init (NfSliceCellClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_slice_cell_dispose;
  GTK_WIDGET_CLASS (klass)->query_tooltip = nf_slice_cell_query_tooltip;
}

static void
nf_slice_cell_init (NfSliceCell *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
