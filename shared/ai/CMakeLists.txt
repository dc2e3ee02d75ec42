forestep_library(ai
  SOURCES ai.cpp bot.cpp creatures.cpp farming.cpp fighting.cpp order_writer.cpp perception.cpp skill_use.cpp
          steering.cpp strategy.cpp tactics.cpp
  LINKS forestep_core forestep_protocol forestep_sim)
