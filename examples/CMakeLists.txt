tercet_add_programs(*.cpp examples)
