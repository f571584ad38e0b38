# yaml-language-server: $schema=../../schema/disease.json
name: Colovesical fistula
synonyms: [enterovesical fistula, vesicocolic fistula, sigmoidovesical fistula]
icd10cm: [N32.1]
expected: 0.000003
ages: {"<15": 0.02, 15-44: 0.25, 45-64: 1.2, 65+: 2.5}
usual_ages: {from: 37, to: 87}
sexes: {male: 2.3, female: 1}
urgency: urgent
course: chronic
causes:
  urinary-tract-infection: 0.7
risks:
  known-colorectal-cancer: 6
  known-crohn-disease: 12
  known-diverticulosis: 12
  pelvic-radiation: 6
findings:
  bacteriuria: 0.62
  bladder-fistula-tract: 0.85
  bladder-wall-gas: 0.68
  cloudy-urine: 0.28
  colonic-diverticula: 0.62
  colonic-mass: 0.13
  colonic-wall-thickening: 0.52
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.52
  course-weeks: 0.33
  diarrhea: 0.17
  dysuria: 0.52
  escherichia-coli: 0.42
  fecaluria: 0.52
  fever: 0.25
  hematuria: 0.27
  high-crp: 0.42
  leukocytosis: 0.35
  llq-pain: 0.27
  lower-abdominal-pain: 0.42
  pericolic-fat-stranding: 0.32
  pneumaturia: 0.7
  pyuria: 0.7
  recurrent-urinary-infections: 0.62
  suprapubic-pain: 0.3
  urinary-frequency: 0.35
  weight-loss: 0.17
