# yaml-language-server: $schema=../../schema/disease.json
name: Uterine arteriovenous malformation
synonyms: [uterine AVM, acquired uterine arteriovenous malformation, uterine arteriovenous fistula]
icd10cm: [Q27.3]
expected: 0.000001
ages: {"<15": 0.01, 15-44: 2.7, 45-64: 0.3, 65+: 0.05}
usual_ages: {from: 20, to: 48}
urgency: urgent
course: relapsing
broader: peripheral-arteriovenous-malformation
sex: female
risks:
  postpartum: 6
  previous-cesarean: 3
  previous-molar-pregnancy: 25
  recent-pregnancy-loss: 40
findings:
  abnormal-vaginal-bleeding: 0.93
  anemia: 0.7
  arteriovenous-shunting: 0.65
  bleeding-after-delivery: 0.2
  blood-transfusion: 0.28
  course-days: 0.3
  course-hours: 0.2
  course-months: 0.15
  course-weeks: 0.35
  dizziness: 0.25
  enlarged-uterus: 0.25
  episodic-course: 0.35
  fatigue: 0.17
  heavy-vaginal-bleeding: 0.72
  heterogeneous-mass: 0.3
  hypervascular-mass: 0.48
  hypotension: 0.2
  intermenstrual-bleeding: 0.22
  lower-abdominal-pain: 0.25
  menorrhagia: 0.4
  myometrial-mass: 0.25
  myometrial-vascular-tangle: 0.93
  pallor: 0.35
  severe-anemia: 0.25
  sudden-onset: 0.28
  tachycardia: 0.32
  thick-endometrium: 0.15
  vascular-nidus: 0.22
