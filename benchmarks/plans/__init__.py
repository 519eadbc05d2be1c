"""Whether the planner calls the skills for documents, tables and memory rightly."""
