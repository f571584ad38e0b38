# Model-written: no patient is behind this case.
id: neurologic-evening-double-vision
age: 29
sex: female
text: >-
  A 29-year-old bookkeeper reports 2 months of double vision and drooping eyelids. She is nearly well
  on waking, but the weakness is worse in the evening and improves after rest. Lately she has
  difficulty chewing towards the end of a meal, and friends remark on her nasal voice. She has no
  headache, numbness or fever. Her pupils are equal and reactive. There is bilateral ptosis, which
  deepens with sustained upward gaze, and mild weakness of the deltoids. Sensation is intact and
  reflexes are normal. Repetitive nerve stimulation gives a decremental response, and CT of the chest
  shows an enlarged thymus.
reference: [myasthenia gravis]
