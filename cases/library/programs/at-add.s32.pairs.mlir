// input i: whole 0 3
// input j: whole 0 4
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<31xi32>, %arg1: tensor<31xi32>) -> (tensor<4x5xi32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<4x5xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<31xi32>
    %2 = stablehlo.compare LT, %arg0, %1, SIGNED : (tensor<31xi32>, tensor<31xi32>) -> tensor<31xi1>
    %c_1 = stablehlo.constant dense<4> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<31xi32>
    %4 = stablehlo.add %arg0, %3 : tensor<31xi32>
    %5 = stablehlo.select %2, %4, %arg0 : tensor<31xi1>, tensor<31xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<31xi32>
    %7 = stablehlo.compare LT, %arg1, %6, SIGNED : (tensor<31xi32>, tensor<31xi32>) -> tensor<31xi1>
    %c_3 = stablehlo.constant dense<5> : tensor<i32>
    %8 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<31xi32>
    %9 = stablehlo.add %arg1, %8 : tensor<31xi32>
    %10 = stablehlo.select %7, %9, %arg1 : tensor<31xi1>, tensor<31xi32>
    %11 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<31xi32>) -> tensor<31x1xi32>
    %12 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<31xi32>) -> tensor<31x1xi32>
    %13 = stablehlo.concatenate %11, %12, dim = 1 : (tensor<31x1xi32>, tensor<31x1xi32>) -> tensor<31x2xi32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %14 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<31xi32>
    %15 = "stablehlo.scatter"(%0, %13, %14) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>):
      %16 = stablehlo.add %arg2, %arg3 : tensor<i32>
      stablehlo.return %16 : tensor<i32>
    }) : (tensor<4x5xi32>, tensor<31x2xi32>, tensor<31xi32>) -> tensor<4x5xi32>
    return %15 : tensor<4x5xi32>
  }
}
