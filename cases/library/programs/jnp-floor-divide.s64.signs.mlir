// input x: whole -40 40
// input y: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<29xi64>, %arg1: tensor<29xi64>) -> (tensor<29xi64> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<2> : tensor<i64>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i64>) -> tensor<29xi64>
    %1 = stablehlo.multiply %0, %arg1 : tensor<29xi64>
    %c_0 = stablehlo.constant dense<1> : tensor<i64>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i64>) -> tensor<29xi64>
    %3 = stablehlo.add %1, %2 : tensor<29xi64>
    %4 = call @floor_divide(%arg0, %3) : (tensor<29xi64>, tensor<29xi64>) -> tensor<29xi64>
    return %4 : tensor<29xi64>
  }
  func.func private @floor_divide(%arg0: tensor<29xi64>, %arg1: tensor<29xi64>) -> tensor<29xi64> {
    %0 = stablehlo.divide %arg0, %arg1 : tensor<29xi64>
    %1 = stablehlo.sign %arg0 : tensor<29xi64>
    %2 = stablehlo.sign %arg1 : tensor<29xi64>
    %3 = stablehlo.compare NE, %1, %2, SIGNED : (tensor<29xi64>, tensor<29xi64>) -> tensor<29xi1>
    %4 = stablehlo.remainder %arg0, %arg1 : tensor<29xi64>
    %c = stablehlo.constant dense<0> : tensor<i64>
    %5 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i64>) -> tensor<29xi64>
    %6 = stablehlo.compare NE, %4, %5, SIGNED : (tensor<29xi64>, tensor<29xi64>) -> tensor<29xi1>
    %7 = stablehlo.and %3, %6 : tensor<29xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i64>
    %8 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i64>) -> tensor<29xi64>
    %9 = stablehlo.subtract %0, %8 : tensor<29xi64>
    %10 = call @_where(%7, %9, %0) : (tensor<29xi1>, tensor<29xi64>, tensor<29xi64>) -> tensor<29xi64>
    return %10 : tensor<29xi64>
  }
  func.func private @_where(%arg0: tensor<29xi1>, %arg1: tensor<29xi64>, %arg2: tensor<29xi64>) -> tensor<29xi64> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<29xi1>, tensor<29xi64>
    return %0 : tensor<29xi64>
  }
}
