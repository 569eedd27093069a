// input cotangent: normal 0 1
// input x: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>, %arg1: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result[0]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %1 = stablehlo.compare GT, %arg1, %0, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %3 = stablehlo.compare GT, %arg1, %2, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %4:2 = call @_where(%3, %arg1, %c) : (tensor<13xi1>, tensor<13xf32>, tensor<i32>) -> (tensor<13xf32>, tensor<13xf32>)
    %5 = stablehlo.sqrt %4#0 : tensor<13xf32>
    %cst_1 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %7 = stablehlo.divide %6, %5 : tensor<13xf32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %8:2 = call @_where(%1, %5, %c_2) : (tensor<13xi1>, tensor<13xf32>, tensor<i32>) -> (tensor<13xf32>, tensor<13xf32>)
    %9 = call @_where_0(%1, %8#1, %arg0) : (tensor<13xi1>, tensor<13xf32>, tensor<13xf32>) -> tensor<13xf32>
    %10 = stablehlo.multiply %9, %7 : tensor<13xf32>
    %11 = call @_where_0(%3, %4#1, %10) : (tensor<13xi1>, tensor<13xf32>, tensor<13xf32>) -> tensor<13xf32>
    return %11 : tensor<13xf32>
  }
  func.func private @_where(%arg0: tensor<13xi1>, %arg1: tensor<13xf32>, %arg2: tensor<i32>) -> (tensor<13xf32>, tensor<13xf32>) {
    %0 = stablehlo.convert %arg2 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<13xi1>, tensor<13xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    return %2, %3 : tensor<13xf32>, tensor<13xf32>
  }
  func.func private @_where_0(%arg0: tensor<13xi1>, %arg1: tensor<13xf32>, %arg2: tensor<13xf32>) -> tensor<13xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<13xi1>, tensor<13xf32>
    return %1 : tensor<13xf32>
  }
}
