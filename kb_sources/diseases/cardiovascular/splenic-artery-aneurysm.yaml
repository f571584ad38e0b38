# yaml-language-server: $schema=../../schema/disease.json
name: Splenic artery aneurysm
synonyms: [ruptured splenic artery aneurysm, aneurysm of the splenic artery, giant splenic artery aneurysm]
mondo: MONDO:0001856
icd10cm: [I72.8]
expected: 0.000003
ages: {"<15": 0.01, 15-44: 0.8, 45-64: 1.5, 65+: 1.6}
usual_ages: {from: 27, to: 79}
sexes: {male: 1, female: 3}
urgency: emergency
course: chronic
causes:
  hemorrhagic-shock: 0.1
risks:
  known-cirrhosis: 5
  multiparity: 3
  pregnancy: 3
findings:
  abdominal-distension: 0.12
  abdominal-pain: 0.6
  abdominal-tenderness: 0.35
  anemia: 0.3
  back-pain: 0.15
  calcified-mass: 0.3
  contrast-extravasation: 0.2
  course-days: 0.15
  course-hours: 0.35
  course-months: 0.4
  course-weeks: 0.1
  dizziness: 0.15
  epigastric-pain: 0.4
  hematemesis: 0.1
  hemoperitoneum: 0.3
  hypotension: 0.3
  incidental-presentation: 0.4
  luq-pain: 0.4
  melena: 0.08
  nausea: 0.2
  pallor: 0.2
  portal-hypertension: 0.1
  saccular-arterial-outpouching: 0.6
  shock: 0.2
  shoulder-pain: 0.06
  splenic-artery-dilation: 0.95
  splenomegaly: 0.2
  sudden-abdominal-pain: 0.3
  syncope: 0.1
  tachycardia: 0.3
  vomiting: 0.2
