/* The part of the driver that finds widgets. */

#include "app/driver.h"

typedef gboolean (*Matcher) (GtkWidget *widget, gconstpointer wanted);

static gpointer
search (GtkWidget *widget, Matcher matches, gconstpointer wanted)
{
  gpointer found = NULL;

  if (!gtk_widget_get_mapped (widget) || matches (widget, wanted))
    return gtk_widget_get_mapped (widget) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, wanted);
  return found;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), *(const GType *) type);
}

static gboolean
has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

static const char *
get_text (GtkWidget *widget)
{
  const char *text =
    GTK_IS_INSCRIPTION (widget) ? gtk_inscription_get_text (GTK_INSCRIPTION (widget)) : NULL;

  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : text;
}

static gboolean
has_label (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (get_text (widget), text) == 0;
}

static gboolean
has_text (GtkWidget *widget, gconstpointer part)
{
  return get_text (widget) != NULL && strstr (get_text (widget), part) != NULL;
}

static gboolean
is_named_spin (GtkWidget *widget, gconstpointer name)
{
  g_autofree char *difference = NULL;

  if (!GTK_IS_SPIN_BUTTON (widget) ||
      !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  difference = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget),
                                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return difference == NULL;
}

static gpointer
await (gpointer root, Matcher matches, gconstpointer wanted, const char *what)
{
  wait_for (search (root, matches, wanted) != NULL, what);
  return search (root, matches, wanted);
}

gpointer
find_type (gpointer root, GType type)
{
  return await (root, has_type, &type, g_type_name (type));
}

gpointer
find_id (gpointer root, const char *id)
{
  return await (root, has_id, id, id);
}

gpointer
find_spin (gpointer root, const char *name)
{
  return await (root, is_named_spin, name, name);
}

gpointer
find_label (gpointer root, const char *text)
{
  return search (root, has_label, text);
}

gpointer
find_text (gpointer root, const char *part)
{
  return search (root, has_text, part);
}
