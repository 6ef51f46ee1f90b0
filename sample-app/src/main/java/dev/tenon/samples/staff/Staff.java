package dev.tenon.samples.staff;

import dev.tenon.Rows;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;

/** Tenon checks these steps against the records, and writes {@code StaffImpl}. */
@Transforms
interface Staff {

  @Steps(
      """
      let workloads = {
        from tickets
        bring name -> project, active from projects on projectId == id
        check project != null else "there is no project " + projectId
        bring lastName from employees on employeeId == id
        check lastName != null else "there is no employee " + employeeId
        filter active
        aggregate by employeeId {
          open = count(where status != "DONE")
          done = count(where status == "DONE")
          hoursSpent = sum(hours)
          projects = set(project)
        }
        nest * except employeeId under work
      }
      fuse name = firstName + " " + (middleName + " " ?? "") + lastName
      fuse since = year(hired)
      renest address
      bring work from workloads on id == employeeId
      """)
  Rows<Report> report(Rows<Employee> employees, Rows<Ticket> tickets, Rows<Project> projects);
}
