#include "app/commands/shortcuts.h"

#include <glib/gi18n.h>

typedef struct
{
  enum
  {
    ACCEL,     /* works wherever the focus is */
    BUBBLE,    /* gives way to a text field that has the focus */
    HELP_ONLY, /* is handled by a widget, or stands for several rows */
    HEADING,
  } kind;
  const char *action;
  const char *keys[4];
  const char *title; /* in the shortcuts window, beside the first key; rows without one come last */
} Shortcut;

static const Shortcut shortcuts[] = {
  { HEADING, .title = NC_ ("shortcut window", "Files") },
  { ACCEL, "win.open", { "<Control>o" }, NC_ ("shortcut window", "Open") },
  { ACCEL, "win.add", { "<Control>i" }, NC_ ("shortcut window", "Add images") },
  { BUBBLE, "win.paste", { "<Control>v" }, NC_ ("shortcut window", "Paste an image") },
  { ACCEL, "win.save", { "<Control>s" }, NC_ ("shortcut window", "Save") },
  { ACCEL, "win.save-as", { "<Control><Shift>s" }, NC_ ("shortcut window", "Save as") },
  { ACCEL, "win.export", { "<Control>e" }, NC_ ("shortcut window", "Export") },
  { ACCEL,
    "win.export-again",
    { "<Control><Shift>e" },
    NC_ ("shortcut window", "Repeat the remembered exports") },
  { ACCEL, "app.new-window", { "<Control>n" }, NC_ ("shortcut window", "New window") },
  { ACCEL, "window.close", { "<Control>w" }, NC_ ("shortcut window", "Close window") },
  { ACCEL, "win.help", { "F1" }, NC_ ("shortcut window", "Help") },
  { ACCEL, "app.quit", { "<Control>q" }, NC_ ("shortcut window", "Quit") },

  { HEADING, .title = NC_ ("shortcut window", "Slices") },
  { ACCEL, "win.step(-1)", { "<Control>Page_Up" }, NC_ ("shortcut window", "Previous slice") },
  { ACCEL, "win.step(1)", { "<Control>Page_Down" }, NC_ ("shortcut window", "Next slice") },
  { ACCEL, "win.search", { "<Control>f" }, NC_ ("shortcut window", "Search") },
  { BUBBLE, "win.select-all", { "<Control>a" }, NC_ ("shortcut window", "Select all") },
  { ACCEL, "win.rename", { "F2" }, NC_ ("shortcut window", "Rename") },
  { ACCEL, "win.rename-next", { "<Control>Return" }, NC_ ("shortcut window", "Rename the next") },
  { ACCEL, "win.merge", { "<Control>m" }, NC_ ("shortcut window", "Merge") },
  { ACCEL, "win.join-tiles", { "<Control>j" }, NC_ ("shortcut window", "Join tiles") },
  { ACCEL, "win.make-widget::button", { "<Control>b" }, NC_ ("shortcut window", "Make a button") },
  { ACCEL, "win.duplicate", { "<Control>d" }, NC_ ("shortcut window", "Duplicate") },
  { BUBBLE, "win.delete", { "Delete" }, NC_ ("shortcut window", "Delete") },
  { ACCEL, "win.copy-settings", { "<Control><Shift>c" }, NC_ ("shortcut window", "Copy settings") },
  { ACCEL,
    "win.paste-settings",
    { "<Control><Shift>v" },
    NC_ ("shortcut window", "Paste settings") },

  { HEADING, .title = NC_ ("shortcut window", "Guides") },
  { HELP_ONLY, NULL, { "Tab" }, NC_ ("shortcut window", "Pick a guide") },
  { HELP_ONLY, NULL, { "Left Right Up Down" }, NC_ ("shortcut window", "Nudge it") },
  { HELP_ONLY, NULL, { "<Shift>Right" }, NC_ ("shortcut window", "Nudge by 8") },
  { HELP_ONLY,
    NULL,
    { "<Control>Right" },
    NC_ ("shortcut window", "Move both sides (also in a drag)") },
  { BUBBLE, "win.link", { "l" }, NC_ ("shortcut window", "Link opposite sides") },
  { HELP_ONLY, NULL, { "Escape" }, NC_ ("shortcut window", "Cancel a drag") },
  { BUBBLE, "win.detect", { "d" }, NC_ ("shortcut window", "Detect borders") },
  { ACCEL, "win.undo", { "<Control>z" }, NC_ ("shortcut window", "Undo") },
  { ACCEL, "win.redo", { "<Control><Shift>z", "<Control>y" }, NC_ ("shortcut window", "Redo") },

  { HEADING, .title = NC_ ("shortcut window", "Canvas and Preview") },
  { BUBBLE, "win.mode::borders", { "b" }, NC_ ("shortcut window", "Edit borders") },
  { BUBBLE, "win.mode::padding", { "p" }, NC_ ("shortcut window", "Edit padding") },
  { BUBBLE, "win.mode::overhang", { "o" }, NC_ ("shortcut window", "Edit overhang") },
  { BUBBLE, "win.mode::pins", { "i" }, NC_ ("shortcut window", "Edit pins") },
  { BUBBLE, "win.mode::slices", { "s" }, NC_ ("shortcut window", "Cut the sheet into slices") },
  { BUBBLE, "win.split", { "x" }, NC_ ("shortcut window", "Split a slice") },
  { BUBBLE, "win.zoom::toggle", { "z" }, NC_ ("shortcut window", "Go between slice and sheet") },
  { HELP_ONLY, NULL, { "plus minus" }, NC_ ("shortcut window", "Zoom in or out") },
  { BUBBLE, "win.zoom::slice", { "0" }, NC_ ("shortcut window", "Fit the slice") },
  { ACCEL, "win.zoom::image", { "<Control>9" }, NC_ ("shortcut window", "Fit the whole image") },
  { HELP_ONLY, NULL, { "space" }, NC_ ("shortcut window", "Hold and drag to pan") },
  { HELP_ONLY, NULL, { "1...8" }, NC_ ("shortcut window", "Try a scale") },
  { BUBBLE, "win.copy-preview", { "<Control>c" }, NC_ ("shortcut window", "Copy the preview") },

  { ACCEL, "win.shortcuts", { "<Control>question" } },
  { ACCEL, "win.zoom::in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { ACCEL, "win.zoom::out", { "<Control>minus", "<Control>KP_Subtract" } },
  { ACCEL, "win.zoom::slice", { "<Control>0" } },
  { ACCEL, "win.zoom::actual", { "<Control>1" } },
  { BUBBLE, "win.zoom::in", { "plus", "equal", "KP_Add" } },
  { BUBBLE, "win.zoom::out", { "minus", "KP_Subtract" } },
  { BUBBLE, "win.try-scale(1)", { "1" } },
  { BUBBLE, "win.try-scale(2)", { "2" } },
  { BUBBLE, "win.try-scale(3)", { "3" } },
  { BUBBLE, "win.try-scale(4)", { "4" } },
  { BUBBLE, "win.try-scale(5)", { "5" } },
  { BUBBLE, "win.try-scale(6)", { "6" } },
  { BUBBLE, "win.try-scale(7)", { "7" } },
  { BUBBLE, "win.try-scale(8)", { "8" } },
};

void
nf_shortcuts_set_accels (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].kind == ACCEL)
      gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
}

static void
add_bubbling_key (GtkShortcutController *controller, const Shortcut *key)
{
  g_autofree char *triggers = g_strjoinv ("|", (char **) key->keys);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GtkShortcut *shortcut;

  g_action_parse_detailed_name (key->action, &name, &target, NULL);
  shortcut =
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (triggers), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

void
nf_shortcuts_add_bubbling_keys (GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].kind == BUBBLE)
      add_bubbling_key (GTK_SHORTCUT_CONTROLLER (controller), &shortcuts[i]);
  gtk_widget_add_controller (window, controller);
}

/* Before GTK 4.14, the parts of a shortcuts window can be joined only through GtkBuildable. */
static void
add_child (gpointer parent, gpointer child)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();

  GTK_BUILDABLE_GET_IFACE (parent)->add_child (parent, builder, child, NULL);
}

/* GTK's automatic help overlay would be built with every window, at a tenth of its start-up. */
void
nf_shortcuts_show (GtkWindow *parent)
{
  GtkWindow *window = g_object_new (GTK_TYPE_SHORTCUTS_WINDOW, "modal", TRUE, "destroy-with-parent",
                                    TRUE, "transient-for", parent, NULL);
  GtkWidget *section =
    g_object_new (GTK_TYPE_SHORTCUTS_SECTION, "section-name", "shortcuts", "max-height", 12, NULL);
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  for (const Shortcut *row = shortcuts; row->title != NULL; row++)
    {
      const char *title = g_dpgettext2 (NULL, "shortcut window", row->title);

      if (row->kind == HEADING)
        g_ptr_array_add (groups, g_object_new (GTK_TYPE_SHORTCUTS_GROUP, "title", title, NULL));
      else
        add_child (groups->pdata[groups->len - 1],
                   g_object_new (GTK_TYPE_SHORTCUTS_SHORTCUT, "title", title, "accelerator",
                                 row->keys[0], NULL));
    }
  /* A section lays out each group as it is added, so the groups are filled first. */
  for (guint i = 0; i < groups->len; i++)
    add_child (section, groups->pdata[i]);
  add_child (window, section);
  gtk_window_present (window);
}
