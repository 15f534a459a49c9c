## The DAG: nodes, builder, legalizer, combiner, selector and scheduler.
