#include "app/atspi.h"

#include "support/wait.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define PROPERTIES "org.freedesktop.DBus.Properties"
#define VALUE "org.a11y.atspi.Value"
#define STATE_FOCUSABLE (1u << 11)

static void
keep_result (GObject *bus, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* The window answers from this same thread, so the call cannot block. */
static GVariant *
call (GDBusConnection *bus,
      const Accessible *accessible,
      const char *interface,
      const char *method,
      GVariant *arguments)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GError) error = NULL;

  g_dbus_connection_call (bus, accessible->owner, accessible->path, interface, method, arguments,
                          NULL, 0, -1, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  reply = g_dbus_connection_call_finish (bus, result, &error);
  g_assert_no_error (error);
  return g_variant_n_children (reply) > 0 ? g_variant_get_child_value (reply, 0) : NULL;
}

static GVariant *
get_property (GDBusConnection *bus,
              const Accessible *accessible,
              const char *interface,
              const char *name)
{
  g_autoptr (GVariant) boxed =
    call (bus, accessible, PROPERTIES, "Get", g_variant_new ("(ss)", interface, name));

  return g_variant_get_variant (boxed);
}

static void
describe (GDBusConnection *bus, Accessible *accessible)
{
  g_autoptr (GVariant) role = call (bus, accessible, ACCESSIBLE, "GetRoleName", NULL);
  g_autoptr (GVariant) name = get_property (bus, accessible, ACCESSIBLE, "Name");
  g_autoptr (GVariant) states = call (bus, accessible, ACCESSIBLE, "GetState", NULL);
  guint32 state;

  g_variant_get_child (states, 0, "u", &state);
  accessible->role = g_variant_dup_string (role, NULL);
  accessible->name = g_variant_dup_string (name, NULL);
  accessible->is_focusable = (state & STATE_FOCUSABLE) != 0;
}

static void
add_children (GDBusConnection *bus, const Accessible *parent, GArray *tree)
{
  g_autoptr (GVariant) children = call (bus, parent, ACCESSIBLE, "GetChildren", NULL);

  for (gsize i = 0; i < g_variant_n_children (children); i++)
    {
      Accessible child = { 0 };

      g_variant_get_child (children, i, "(so)", &child.owner, &child.path);
      describe (bus, &child);
      g_array_append_val (tree, child);
      add_children (bus, &child, tree);
    }
}

static void
clear_accessible (gpointer data)
{
  Accessible *accessible = data;

  g_free (accessible->owner);
  g_free (accessible->path);
  g_free (accessible->role);
  g_free (accessible->name);
}

GArray *
atspi_read_tree (GDBusConnection *bus)
{
  const Accessible desktop = { (char *) "org.a11y.atspi.Registry",
                               (char *) "/org/a11y/atspi/accessible/root" };
  GArray *tree = g_array_new (FALSE, FALSE, sizeof (Accessible));

  g_array_set_clear_func (tree, clear_accessible);
  g_test_queue_destroy ((GDestroyNotify) g_array_unref, tree);
  wait_for ((add_children (bus, &desktop, tree), tree->len > 0), "the program to join the bus");
  return tree;
}

const Accessible *
atspi_find (const GArray *tree, const char *role, const char *name)
{
  for (guint i = 0; i < tree->len; i++)
    {
      const Accessible *accessible = &g_array_index (tree, Accessible, i);

      if (g_str_equal (accessible->role, role) && g_str_equal (accessible->name, name))
        return accessible;
    }
  g_error ("no %s is named “%s”", role, name);
}

double
atspi_get_value (GDBusConnection *bus, const Accessible *accessible)
{
  g_autoptr (GVariant) value = get_property (bus, accessible, VALUE, "CurrentValue");

  return g_variant_get_double (value);
}

void
atspi_set_value (GDBusConnection *bus, const Accessible *accessible, double value)
{
  call (bus, accessible, PROPERTIES, "Set",
        g_variant_new ("(ssv)", VALUE, "CurrentValue", g_variant_new_double (value)));
}
