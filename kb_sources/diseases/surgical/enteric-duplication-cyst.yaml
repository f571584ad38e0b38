# yaml-language-server: $schema=../../schema/disease.json
name: Enteric duplication cyst
synonyms: [gastrointestinal duplication, ileal duplication cyst, gastric duplication cyst]
icd10cm: [Q43.4]
expected: 0.000002
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.2, 65+: 0.1}
usual_ages: {from: 0.05, to: 45}
urgency: urgent
course: chronic
findings:
  abdominal-cystic-mass: 0.4
  abdominal-distension: 0.3
  abdominal-mass: 0.45
  abdominal-pain: 0.6
  abdominal-tenderness: 0.35
  anemia: 0.12
  bilious-vomiting: 0.2
  bowel-target-sign: 0.12
  ciliated-cyst-lining: 0.12
  circumscribed-mass: 0.7
  constipation: 0.2
  course-days: 0.2
  course-hours: 0.2
  course-months: 0.45
  course-weeks: 0.15
  cystic-mass: 0.6
  dilated-small-bowel: 0.2
  duplication-wall: 0.88
  dysphagia: 0.08
  fever: 0.1
  gi-bleeding: 0.12
  incidental-presentation: 0.3
  meckel-scan-uptake: 0.3
  mediastinal-cyst: 0.12
  mesenteric-mass: 0.3
  nausea: 0.45
  recurrent-abdominal-pain: 0.25
  respiratory-distress: 0.06
  submucosal-gut-mass: 0.2
  vomiting: 0.45
