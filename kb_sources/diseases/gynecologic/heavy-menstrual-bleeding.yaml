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
risks:
  anticoagulant-use: 3
  family-bleeding: 2.5
  intrauterine-device: 2
  obesity: 1.3
findings:
  anemia: 0.45
  course-days: 0.1
  course-months: 0.85
  dizziness: 0.22
  dysmenorrhea: 0.38
  episodic-course: 0.35
  exertional-dyspnea: 0.12
  fatigue: 0.55
  functional-impairment: 0.35
  heavy-vaginal-bleeding: 0.68
  low-ferritin: 0.55
  menorrhagia: 0.95
  microcytosis: 0.28
  pallor: 0.22
  palpitations: 0.08
  uterine-cramping: 0.3
