#include "config.h"

#include "app/dialogs/help-window.h"

#include "app/controls/accessible.h"
#include "app/controls/controls.h"
#include "doc/base/markdown.h"

#define HOME_PAGE "guide.md"
#define SECTION_LEVEL 2

struct _NfHelpWindow
{
  AdwWindow parent_instance;

  GtkWidget *home;
  GtkListBox *sections;
  GtkScrolledWindow *page;

  char *name; /* of the page's file */
  GArray *blocks;
};

G_DEFINE_FINAL_TYPE (NfHelpWindow, nf_help_window, ADW_TYPE_WINDOW)

static const NfBlock *
get_block (NfHelpWindow *self, guint index)
{
  return index < self->blocks->len ? &g_array_index (self->blocks, NfBlock, index) : NULL;
}

static gboolean
starts_section (const NfBlock *block)
{
  return block->kind == NF_BLOCK_HEADING && block->level <= SECTION_LEVEL;
}

/* The label goes with its section, and must outlive its own signal. Only the web is left to GTK. */
static gboolean
on_link (NfHelpWindow *self, const char *link, GtkLabel *label)
{
  g_autofree char *address = g_strdup (link);

  g_idle_add_once (g_object_unref, g_object_ref (label));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  return nf_help_window_go (self, address) || !g_str_has_prefix (address, "https:");
}

static GtkWidget *
create_label (NfHelpWindow *self, const char *markup, const char *style)
{
  g_autoptr (PangoAttrList) attributes = nf_attributes_without_hyphens ();
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, "attributes",
                  attributes, "css-classes", (const char *[]){ style, NULL }, NULL);

  /* The manual is in English, whichever way the window reads. */
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  g_signal_connect_object (label, "activate-link", G_CALLBACK (on_link), self, G_CONNECT_SWAPPED);
  return label;
}

static GtkWidget *
create_row (NfHelpWindow *self, const NfBlock *block, gboolean is_first)
{
  const gboolean is_table = block->kind == NF_BLOCK_ROW;
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 10, "homogeneous", is_table, NULL);

  for (guint i = 0; block->cells[i] != NULL; i++)
    gtk_box_append (GTK_BOX (row), create_label (self, block->cells[i],
                                                 is_table && is_first ? "heading" : "body"));
  if (is_table)
    gtk_widget_add_css_class (row, "table-row");
  else
    g_object_set (gtk_widget_get_first_child (row), "hexpand", FALSE, "wrap", FALSE, NULL);
  return row;
}

static GtkWidget *
create_block (NfHelpWindow *self, guint index)
{
  const NfBlock *block = get_block (self, index);
  GtkWidget *label;

  if (block->kind == NF_BLOCK_ROW || block->kind == NF_BLOCK_ITEM)
    return create_row (self, block, index == 0 || get_block (self, index - 1)->kind != block->kind);
  label = create_label (self, block->cells[0],
                        starts_section (block)            ? "title-2"
                        : block->kind == NF_BLOCK_HEADING ? "heading"
                        : block->kind == NF_BLOCK_CODE    ? "monospace"
                                                          : "body");
  gtk_label_set_selectable (GTK_LABEL (label), block->kind == NF_BLOCK_CODE);
  return label;
}

static void
show_section (NfHelpWindow *self, GtkListBoxRow *row)
{
  const guint first =
    row != NULL ? GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "block")) : 0;
  GtkWidget *box;

  if (row == NULL)
    return;
  box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                      "css-classes", (const char *[]){ "manual", NULL }, NULL);
  for (guint i = first;
       i < self->blocks->len && (i == first || !starts_section (get_block (self, i))); i++)
    gtk_box_append (GTK_BOX (box), create_block (self, i));
  gtk_scrolled_window_set_child (self->page, box);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->page), 0);
}

/* Returns the row of the section that has the heading `anchor`, or else the first. */
static GtkListBoxRow *
list_sections (NfHelpWindow *self, const char *anchor)
{
  GtkListBoxRow *row, *wanted = NULL;

  while ((row = gtk_list_box_get_row_at_index (self->sections, 0)) != NULL)
    gtk_list_box_remove (self->sections, GTK_WIDGET (row));
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const NfBlock *block = get_block (self, i);
      g_autofree char *name =
        block->kind == NF_BLOCK_HEADING ? nf_markdown_get_anchor (block->cells[0]) : NULL;

      if (starts_section (block))
        {
          row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                              create_label (self, block->cells[0], "body"), NULL);
          gtk_label_set_yalign (GTK_LABEL (gtk_list_box_row_get_child (row)), 0.5f);
          nf_accessible_set_label (
            row, gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))));
          g_object_set_data (G_OBJECT (row), "block", GUINT_TO_POINTER (i));
          gtk_list_box_append (self->sections, GTK_WIDGET (row));
        }
      if (wanted == NULL || g_strcmp0 (name, anchor) == 0)
        wanted = row;
    }
  return wanted;
}

gboolean
nf_help_window_go (NfHelpWindow *self, const char *address)
{
  const gsize length = strcspn (address, "#");
  g_autofree char *name = length > 0 ? g_strndup (address, length) : g_strdup (self->name);
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/help/", name, NULL);
  g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
  GtkListBoxRow *row;

  if (text == NULL)
    return FALSE;
  gtk_widget_set_visible (self->home, !g_str_equal (name, HOME_PAGE));
  g_free (self->name);
  g_clear_pointer (&self->blocks, g_array_unref);
  self->name = g_steal_pointer (&name);
  self->blocks = nf_markdown_parse (g_bytes_get_data (text, NULL));
  row = list_sections (self, address + length + (address[length] == '#'));
  gtk_list_box_select_row (self->sections, row);
  gtk_widget_grab_focus (GTK_WIDGET (row));
  return TRUE;
}

static void
go_home (NfHelpWindow *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  nf_help_window_go (self, HOME_PAGE);
}

void
nf_help_window_show (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *self = NULL;

  for (const GList *link = windows; link != NULL; link = link->next)
    if (NF_IS_HELP_WINDOW (link->data) && gtk_window_get_transient_for (link->data) == parent)
      self = link->data;
  gtk_window_present (
    self != NULL ? self : g_object_new (NF_TYPE_HELP_WINDOW, "transient-for", parent, NULL));
}

static void
nf_help_window_dispose (GObject *object)
{
  NfHelpWindow *self = NF_HELP_WINDOW (object);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), NF_TYPE_HELP_WINDOW);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->blocks, g_array_unref);

  G_OBJECT_CLASS (nf_help_window_parent_class)->dispose (object);
}

static void
nf_help_window_class_init (NfHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_help_window_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NfHelpWindow, home);
  gtk_widget_class_bind_template_child (widget_class, NfHelpWindow, sections);
  gtk_widget_class_bind_template_child (widget_class, NfHelpWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, go_home);
  gtk_widget_class_bind_template_callback (widget_class, show_section);
}

static void
nf_help_window_init (NfHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_accessible_name_parts (self);
  go_home (self);
}
