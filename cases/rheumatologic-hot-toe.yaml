# Model-written: no patient is behind this case.
id: rheumatologic-hot-toe
age: 58
sex: male
text: >-
  A 58-year-old man woke last night with sudden, severe pain in the right great toe, after a steak
  dinner with beer. He had a similar attack in the ankle last year. He has hypertension and takes
  hydrochlorothiazide. For five years he has also had knee pain that worsens with walking and stairs,
  with morning stiffness for about 10 minutes. His temperature is 37.2 C. The first
  metatarsophalangeal joint is red, warm and swollen. There is crepitus in both knees, and he has
  Heberden nodes. Serum uric acid is 9.8 mg/dL. Fluid from the toe contains negatively birefringent
  crystals. Knee radiographs show joint space narrowing, osteophytes and subchondral sclerosis.
reference: [gout, osteoarthritis]
