# yaml-language-server: $schema=../../schema/disease.json
name: Heavy menstrual bleeding
synonyms: [menorrhagia, idiopathic menorrhagia, heavy periods]
icd10cm: [N92.0]
expected: 0.00015
ages: {"<15": 0.3, 15-44: 1.9, 45-64: 0.8, 65+: 0.001}
usual_ages: {from: 14, to: 51}
urgency: routine
course: chronic
sex: female
causes:
  iron-deficiency-anemia: 0.35
risks:
  anticoagulant-use: 3
  family-bleeding: 2.5
  intrauterine-device: 2
  known-bleeding-disorder: 6
  obesity: 1.3
findings:
  abnormal-vaginal-bleeding: 0.75
  anemia: 0.45
  bloating: 0.12
  cold-intolerance: 0.05
  conjunctival-pallor: 0.15
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.8
  course-weeks: 0.07
  crampy-abdominal-pain: 0.28
  dizziness: 0.22
  dysmenorrhea: 0.38
  episodic-course: 0.35
  exertional-dyspnea: 0.12
  fatigue: 0.55
  fragmented-sleep: 0.1
  functional-impairment: 0.35
  generalized-weakness: 0.2
  gradual-onset: 0.35
  hair-loss: 0.06
  headache: 0.12
  heavy-vaginal-bleeding: 0.5
  high-rdw: 0.25
  hypochromia: 0.22
  irregular-menses: 0.1
  irritability: 0.08
  low-back-pain: 0.15
  low-ferritin: 0.55
  low-serum-iron: 0.42
  low-transferrin-saturation: 0.35
  lower-abdominal-pain: 0.28
  menorrhagia: 0.95
  microcytosis: 0.28
  orthostatic-intolerance: 0.1
  pallor: 0.22
  palpitations: 0.08
  pelvic-pain: 0.18
  pica: 0.05
  poor-concentration: 0.08
  presyncope: 0.05
  recent-menses: 0.45
  severe-anemia: 0.05
  tachycardia: 0.1
  uterine-cramping: 0.3
