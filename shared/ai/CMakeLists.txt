forestep_library(ai
  SOURCES ai.cpp bot.cpp creatures.cpp farming.cpp fighting.cpp order_writer.cpp perception.cpp pings.cpp plans.cpp
          skill_traits.cpp skill_use.cpp steering.cpp strategy.cpp tactics.cpp
          retired/fighting.cpp retired/plans.cpp retired/skill_use.cpp
  LINKS forestep_core forestep_protocol forestep_sim)
