# yaml-language-server: $schema=../../schema/disease.json
name: Herpangina
synonyms: [enteroviral vesicular pharyngitis, coxsackie herpangina, vesicular pharyngitis]
mondo: MONDO:0005791
icd10cm: [B08.5]
expected: 0.0001
ages: {"<15": 5, 15-44: 0.2, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 0.7, to: 9}
urgency: routine
course: acute
risks:
  daycare-contact: 4
  sick-contact: 4
findings:
  abdominal-pain: 0.12
  anorexia: 0.45
  cervical-lymphadenopathy: 0.25
  chills: 0.12
  cough: 0.1
  course-days: 0.49
  course-hours: 0.5
  course-weeks: 0.01
  decreased-activity: 0.25
  dehydration: 0.12
  diarrhea: 0.08
  drooling: 0.45
  dysphagia: 0.25
  enlarged-tonsils: 0.22
  enterovirus-test: 0.75
  fatigue: 0.22
  fever: 0.88
  fewer-wet-diapers: 0.1
  fragmented-sleep: 0.14
  fussiness: 0.45
  halitosis: 0.06
  headache: 0.25
  high-fever: 0.45
  malaise: 0.35
  mouth-pain: 0.4
  myalgia: 0.1
  nausea: 0.18
  neck-pain: 0.08
  odynophagia: 0.45
  oral-ulcers: 0.6
  oral-vesicles: 0.92
  palatal-enanthem: 0.25
  pharyngeal-erythema: 0.75
  poor-feeding: 0.6
  posterior-oral-vesicles: 0.92
  rash: 0.05
  rhinorrhea: 0.12
  seizure: 0.02
  sore-throat: 0.75
  sudden-onset: 0.4
  tachycardia: 0.3
  tonsillar-exudate: 0.06
  vomiting: 0.25
