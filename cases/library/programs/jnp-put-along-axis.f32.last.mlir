// input x: distinct
// input i: whole 0 4
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x5xf32>, %arg1: tensor<7x2xi32>) -> (tensor<7x5xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<99> : tensor<i32>
    %0 = call @put_along_axis(%arg0, %arg1, %c) : (tensor<7x5xf32>, tensor<7x2xi32>, tensor<i32>) -> tensor<7x5xf32>
    return %0 : tensor<7x5xf32>
  }
  func.func private @put_along_axis(%arg0: tensor<7x5xf32>, %arg1: tensor<7x2xi32>, %arg2: tensor<i32>) -> tensor<7x5xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<i32>) -> tensor<7x2xi32>
    %1 = stablehlo.iota dim = 0 : tensor<7xi32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<7xi32>) -> tensor<7x1xi32>
    %3 = stablehlo.iota dim = 0 : tensor<5xi32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<7x1xi32>
    %6 = stablehlo.compare LT, %2, %5, SIGNED : (tensor<7x1xi32>, tensor<7x1xi32>) -> tensor<7x1xi1>
    %c_0 = stablehlo.constant dense<7> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<7x1xi32>
    %8 = stablehlo.add %2, %7 : tensor<7x1xi32>
    %9 = stablehlo.select %6, %8, %2 : tensor<7x1xi1>, tensor<7x1xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %10 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<7x2xi32>
    %11 = stablehlo.compare LT, %arg1, %10, SIGNED : (tensor<7x2xi32>, tensor<7x2xi32>) -> tensor<7x2xi1>
    %c_2 = stablehlo.constant dense<5> : tensor<i32>
    %12 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<7x2xi32>
    %13 = stablehlo.add %arg1, %12 : tensor<7x2xi32>
    %14 = stablehlo.select %11, %13, %arg1 : tensor<7x2xi1>, tensor<7x2xi32>
    %15 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x2xi32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<7x2xi32>) -> tensor<7x2x1xi32>
    %17 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<7x2xi32>) -> tensor<7x2x1xi32>
    %18 = stablehlo.concatenate %16, %17, dim = 2 : (tensor<7x2x1xi32>, tensor<7x2x1xi32>) -> tensor<7x2x2xi32>
    %19 = stablehlo.convert %0 : (tensor<7x2xi32>) -> tensor<7x2xf32>
    %20 = "stablehlo.scatter"(%arg0, %18, %19) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      stablehlo.return %arg4 : tensor<f32>
    }) : (tensor<7x5xf32>, tensor<7x2x2xi32>, tensor<7x2xf32>) -> tensor<7x5xf32>
    return %20 : tensor<7x5xf32>
  }
}
